import { pastMatchOf, REMEMBERED_MATCHES, type Memory, type PastMatch } from '@battleship/ai';
import { rememberedIn, rememberedUntil, type Match, type MatchLog } from '@battleship/engine';

/** Matches under other rules are passed over, but not without end. */
const MOST_READ = 5 * REMEMBERED_MATCHES;

/** Reads one finished match, or gives `null` if it cannot be read. */
export type PastLog = () => Promise<MatchLog | null>;

/**
 * What the admiral remembers in this match, or in its rematch once it is over. `list` gives the
 * player's own matches, the latest first, and is asked only if there is an admiral to remember them.
 */
export async function recall(
  match: Match,
  list: () => Promise<readonly PastLog[]>,
): Promise<Memory> {
  if (!rememberedIn(match)) return [];
  const found: { at: number; past: PastMatch }[] = [];
  for (const read of (await list()).slice(0, MOST_READ)) {
    const log = await read();
    const [at, player] = [log?.match.outcome?.at, log?.match.people[0]];
    if (!log || !player || at === undefined || at > rememberedUntil(match)) continue;
    const past = pastMatchOf(log.visibleTo('onlooker'), player.seat, match.rules);
    if (past && found.push({ at, past }) === REMEMBERED_MATCHES) break;
  }
  return found.sort((a, b) => b.at - a.at).map(({ past }) => past);
}
