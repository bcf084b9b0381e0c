import { decodeJson, eventSchema } from '@battleship/contracts';
import { audit, DUEL_PRESET_NAMES, MatchLog, seededRandom } from '@battleship/engine';
import { Referee } from '@battleship/match-client/local';
import { z } from 'zod';
import { UNFINISHED_FILE, type UnfinishedMatch } from './unfinished-match';

const headSchema = z.object({ format: z.literal(UNFINISHED_FILE.format), version: z.int().min(1) });
const bodySchema = z.object({ hasCheated: z.boolean(), events: z.array(eventSchema) });

/** The audit takes only a finished log, so it is given a copy in which the player has resigned. */
function isSound(log: MatchLog): boolean {
  const [player, enemy, third] = log.match.captains;
  if (!log.match.turn || !player?.isPerson || !enemy?.ai || third) return false;
  const copy = new Referee(log, seededRandom(1));
  return copy.carryOut(player.seat, { type: 'resign' }) === null && audit(copy.log.events) === null;
}

/** Takes a file only if its battle is true to the rules. One from a `newer` release may well be. */
export function readUnfinished(bytes: Uint8Array): UnfinishedMatch | 'damaged' | 'newer' {
  const json = decodeJson(bytes);
  if (!json.ok) return 'damaged';
  const head = headSchema.safeParse(json.value).data;
  if (head && head.version > UNFINISHED_FILE.version) return 'newer';
  const body = bodySchema.safeParse(json.value).data;
  if (!head || !body) return 'damaged';
  try {
    const log = MatchLog.of(body.events);
    const preset = DUEL_PRESET_NAMES.find((name) => name === log.match.preset);
    return preset && isSound(log) ? { preset, log, hasCheated: body.hasCheated } : 'damaged';
  } catch {
    // The engine trusts its log, and throws on one that names a seat which nobody took.
    return 'damaged';
  }
}
