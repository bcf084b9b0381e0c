import {
  TOURNAMENT_PAGE_SIZE,
  type Bracket,
  type Page,
  type TournamentOverview,
  type TournamentStanding,
} from '@battleship/contracts';
import {
  bracketOf,
  checkEntry,
  estimateMinutes,
  podiumOf,
  winsInTie,
  type BracketRound,
  type Standing,
} from '@battleship/tournament';
import type { EntityManager } from 'typeorm';
import type { StoredTournament } from '../log/tournament-cache';
import { TournamentRow } from '../log/tournament.entity';
import { namingOf, type Naming } from './entrants';
import { bestLive, tableOf, toShown } from './shown';
import { summaryOf } from './summaries';

const MOST_LIVE = 12;
/** Equals share a place, and can be hundreds. */
const MOST_ON_PODIUM = 24;
/** From the round of 64 on. The earlier rounds of a larger field are in its list of pairings. */
const MOST_BRACKET_ROUNDS = 6;

/** All that is the same for everybody who asks, and from one moment to the next. */
export type CommonOverview = Omit<
  TournamentOverview,
  'now' | 'origin' | 'endsAt' | 'nextRoundAt' | 'obstacle' | 'isHost' | 'isRemoved' | 'me'
>;

/** Past the end it gives the last. */
export function pageAmong<Row>(all: readonly Row[], wanted: number): Page<Row> {
  const pages = Math.ceil(all.length / TOURNAMENT_PAGE_SIZE);
  const page = Math.max(1, Math.min(wanted, pages));
  const rows = all.slice((page - 1) * TOURNAMENT_PAGE_SIZE, page * TOURNAMENT_PAGE_SIZE);
  return { rows, total: all.length, page, pages };
}

function shownBracket(
  { tournament, matchIds }: StoredTournament,
  rounds: readonly BracketRound[],
  named: Naming,
): Bracket {
  const seedOf = (id: string): number => tournament.entrants.get(id)?.seed ?? 0;
  return {
    rounds: rounds.map(({ round, ties }) => ({
      round,
      ties: ties.map((tie) => ({
        players: tie.playerIds.map((id) =>
          id === null ? null : { ...named(id), seed: seedOf(id), wins: winsInTie(tie, id) },
        ),
        winnerId: tie.winnerId,
        matchIds: tie.games.flatMap(({ id }) => matchIds.get(id) ?? []),
        isPlaying: tie.games.some(({ id, result }) => result === 'playing' && matchIds.has(id)),
        isThirdPlace: tie.isThirdPlace,
      })),
    })),
  };
}

export async function commonOverview(
  manager: EntityManager,
  stored: StoredTournament,
  { rows, page, pages }: Page<Standing>,
): Promise<CommonOverview> {
  const { id, tournament } = stored;
  const { version, round, settings, entrants, heldSince } = tournament;
  const podium = podiumOf(tournament, tableOf(tournament).standings).slice(0, MOST_ON_PODIUM);
  const allLive = bestLive(stored);
  const live = allLive.slice(0, MOST_LIVE);
  const rounds = bracketOf(tournament)?.slice(-MOST_BRACKET_ROUNDS);
  const ties = rounds?.flatMap((each) => each.ties) ?? [];
  const named = await namingOf(manager, id, [
    ...[...rows, ...podium].map(({ playerId }) => playerId),
    ...live.flatMap(({ playerIds }) => playerIds),
    ...ties.flatMap(({ playerIds }) => playerIds.filter((each) => each !== null)),
  ]);
  const withName = (own: Standing): TournamentStanding => ({ ...named(own.playerId), ...own });
  const row = await manager.findOneByOrFail(TournamentRow, { id });
  return {
    ...(await summaryOf(manager, row, tournament)),
    version,
    code: row.code,
    round,
    isHeld: heldSince !== null,
    canJoin: checkEntry(tournament) === null,
    estimateMinutes: estimateMinutes(
      { ...settings, rounds: tournament.rounds ?? settings.rounds },
      entrants.size,
    ),
    standings: rows.map(withName),
    page,
    pages: Math.max(1, pages),
    podium: podium.map(withName),
    live: live.map((each) => ({ ...toShown(stored, each), players: each.playerIds.map(named) })),
    liveCount: allLive.length,
    bracket: rounds ? shownBracket(stored, rounds, named) : null,
  };
}
