import {
  accept,
  audit,
  countMoves,
  LIMITS,
  refuse,
  type MatchEvent,
  type Checked,
} from '@battleship/engine';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { eventSchema } from './events';
import { decodeJson } from './files';
import { MATCH_FILE } from './match-file-format';
import { parse } from './parse';
import { printable } from './printable';
import { idSchema, seatSchema } from './values';

const headSchema = z.object({ format: z.literal(MATCH_FILE.format), version: z.int().min(1) });

const namesSchema = z
  .array(z.object({ seat: seatSchema, name: z.string().max(400).overwrite(printable) }))
  .max(LIMITS.captains.max);

const bodySchema = headSchema.extend({
  id: idSchema.optional(),
  /** The people's names when the file was made. */
  captains: namesSchema,
  /** Those who were removed from a party's battle. A seat's shots until then are theirs. */
  former: namesSchema.optional(),
});

export const matchFileSchema: z.ZodType<MatchFile> = bodySchema.extend({
  events: z.array(eventSchema),
});

/** A finished match, as an onlooker's log. Its last events reveal the fleets. */
export interface MatchFile extends z.infer<typeof bodySchema> {
  readonly events: readonly MatchEvent[];
}

function readEvents(entries: readonly unknown[]): Checked<MatchEvent[]> {
  const events: MatchEvent[] = [];
  for (const entry of entries) {
    const event = parse(eventSchema, entry);
    if (!event.ok) {
      return refuse('invalid-file.event', { event: events.length + 1, move: countMoves(events) });
    }
    events.push(event.value);
  }
  return accept(events);
}

/** Reads an exported match however it was re-saved, and only if it is true to the rules. */
export function readMatchFile(bytes: Uint8Array): Checked<MatchFile> {
  const { largestMegabytes, version } = MATCH_FILE;
  if (bytes.length > largestMegabytes * 2 ** 20)
    return refuse('invalid-file.too-large', { megabytes: largestMegabytes });
  const json = decodeJson(bytes);
  if (!json.ok) {
    const types = legacyHookDecode(bytes).match(/(?<=")(TurnStarted|WeaponUsed|ShotFired)(?=")/g);
    const moves = countMoves((types ?? []).map((type) => ({ type })));
    return moves > 0 ? refuse('invalid-file.cut', { moves }) : json;
  }
  const head = parse(headSchema, json.value);
  if (!head.ok) return refuse('invalid-file.foreign');
  if (head.value.version > version) {
    return refuse('invalid-file.newer', { version: head.value.version, newest: version });
  }
  const body = parse(bodySchema.extend({ events: z.array(z.unknown()) }), json.value);
  if (!body.ok) return refuse('invalid-file.outline');
  const events = readEvents(body.value.events);
  if (!events.ok) return events;
  return audit(events.value) ?? accept({ ...body.value, events: events.value });
}
