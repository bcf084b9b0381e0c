import {
  accept,
  audit,
  LIMITS,
  refuse,
  type MatchEvent,
  type Refusal,
  type Result,
} from '@battleship/engine';
import { z } from 'zod';
import { eventSchema } from './events';
import { decodeJson, decodeText } from './files';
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

export const matchFileSchema = bodySchema.extend({ events: z.array(eventSchema) });

/** A finished match, as an onlooker's log. Its last events reveal the fleets. */
export interface MatchFile extends z.infer<typeof bodySchema> {
  readonly events: readonly MatchEvent[];
}

const invalid = (message: string): Refusal => refuse('invalid-file', printable(message));

function readEvents(entries: readonly unknown[]): Result<MatchEvent[]> {
  const events: MatchEvent[] = [];
  for (const entry of entries) {
    const event = parse(eventSchema, entry);
    if (!event.ok) {
      const shots = events.filter(({ type }) => type === 'ShotFired').length;
      return invalid(`Event ${events.length + 1}, after move ${shots}: ${event.message}`);
    }
    events.push(event.value);
  }
  return accept(events);
}

/** Reads an exported match however it was re-saved, and only if it is true to the rules. */
export function readMatchFile(bytes: Uint8Array): Result<MatchFile> {
  const { largestMegabytes, version } = MATCH_FILE;
  if (bytes.length > largestMegabytes * 2 ** 20)
    return invalid(`The file is over ${largestMegabytes} MB.`);
  const json = decodeJson(bytes);
  if (!json.ok) {
    const shots = decodeText(bytes).split('"ShotFired"').length - 1;
    return shots > 0
      ? invalid(`The file is cut short or damaged: it is not whole JSON, and holds ${shots} moves.`)
      : json;
  }
  const head = parse(headSchema, json.value);
  if (!head.ok) return invalid('This is not an exported Battleship match.');
  if (head.value.version > version) {
    return invalid(
      `The file is of version ${head.value.version}, and this Battleship reads up to ${version}. Upgrade to open it.`,
    );
  }
  const body = parse(bodySchema.extend({ events: z.array(z.unknown()) }), json.value);
  if (!body.ok) return invalid(body.message);
  const events = readEvents(body.value.events);
  if (!events.ok) return events;
  const fault = audit(events.value);
  return fault
    ? refuse(fault.code, printable(fault.message))
    : accept({ ...body.value, events: events.value });
}
