import { decodeJson, eventSchema } from '@battleship/contracts';
import { audit, DUEL_PRESET_NAMES, MatchLog, seededRandom } from '@battleship/engine';
import { Referee } from '@battleship/match-client/local';
import { UNFINISHED_FILE, type UnfinishedMatch } from './unfinished-match';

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
  if (!json.ok || typeof json.value !== 'object') return 'damaged';
  const { format, version, hasCheated, events }: Record<string, unknown> = { ...json.value };
  if (format !== UNFINISHED_FILE.format) return 'damaged';
  if (typeof version === 'number' && version > UNFINISHED_FILE.version) return 'newer';
  if (version !== UNFINISHED_FILE.version || typeof hasCheated !== 'boolean') return 'damaged';
  try {
    const log = MatchLog.of(eventSchema.array().parse(events));
    const preset = DUEL_PRESET_NAMES.find((name) => name === log.match.preset);
    return preset && isSound(log) ? { preset, log, hasCheated } : 'damaged';
  } catch {
    // The schema throws on a misshapen event, and the engine on one that names an empty seat.
    return 'damaged';
  }
}
