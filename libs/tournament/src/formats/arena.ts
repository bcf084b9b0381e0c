import { pairArena, type ArenaWave } from '../pairing';
import { contenderOf, recordsOf, winsIn, type Game } from '../standings/records';
import { ranked, type Score } from '../standings/standings';
import type { Tournament } from '../state/tournament';
import type { FormatRules } from './format';

const WIN = 2;
const WIN_IN_A_STREAK = 4;
const STREAK = 2;

/** For a set time, whoever is free plays again. */
export const arena: FormatRules = {
  standings: (tournament) => ranked(recordsOf(tournament), (_, games) => scoreOf(games)),
  draw: (tournament, { now }) => waveAt(tournament, now).pairs.map((playerIds) => ({ playerIds })),
  checkLateEntry: () => null,
};

/** Wins running are worth 2, 2, 4, 4 and so on. Only a loss ends a streak. */
function scoreOf(games: readonly Game[]): Score {
  let points = 0;
  let streak = 0;
  for (const { isWin } of games) {
    if (isWin) points += streak >= STREAK ? WIN_IN_A_STREAK : WIN;
    streak = isWin ? streak + 1 : 0;
  }
  return { points, streak, merit: [points, winsIn(games)] };
}

function waveAt(tournament: Tournament, now: number): ArenaWave {
  const { entrants, playing } = tournament;
  const isFree = (playerId: string): boolean =>
    entrants.get(playerId)?.status === 'active' && !playing.has(playerId);
  // Most commands leave nobody to pair, and need no standings.
  if ([...entrants.keys()].filter(isFree).length < 2) return { pairs: [], retryAt: null };

  const records = recordsOf(tournament);
  const standings = ranked(records, (_, games) => scoreOf(games));
  const places = new Map(standings.map(({ playerId }, index) => [playerId, index + 1]));
  const free = records
    .filter(({ playerId }) => isFree(playerId))
    .map((record) => ({
      ...contenderOf(record),
      rank: places.get(record.playerId) ?? places.size,
      freeSince: Math.max(record.activeSince, record.pairings.at(-1)?.settledAt ?? 0),
    }));
  return pairArena({ free, areOthersPlaying: playing.size > 0, now });
}

/** When two last rivals, who are waiting for somebody else, will be paired again after all. */
export function nextWaveAt(tournament: Tournament): number | null {
  // Asked as of a time before any wait was over, pairing names the end of the first.
  return waveAt(tournament, -Infinity).retryAt;
}
