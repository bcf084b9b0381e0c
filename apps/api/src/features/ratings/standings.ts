import type { Board, Leaderboard } from '@battleship/contracts';
import { AI_LEVELS, AI_RATINGS, LADDERS, type Ladder } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { findPlayers } from '../../identity/players/find-players';
import { PlayerRow, toPlayer } from '../../identity/players/player.entity';
import { SeatRow } from '../../play/read-models/match.entity';
import { deviationAfter, DUELS_REMEMBERED, NEW_RATING, type RatedDuel } from './deviation';
import { shownRating } from './ratings';
import { StandingRow } from './standing.entity';

const LONGEST_BOARD = 100;
/** A rating is provisional until it has been through so many duels, against so many rivals. */
const TO_SETTLE = { duels: 10, rivals: 3 };

/** One player's rated duels that count on one ladder, as `s`, with the rival's seat as `r`. */
const RATED_DUELS = `FROM seats s JOIN seats r ON r.match_id = s.match_id AND r.seat <> s.seat
  WHERE s.player_id = $1 AND s.board = $2 AND s.result IS NOT NULL`;

const LEVELS = AI_LEVELS.map((level) => ({ level, rating: AI_RATINGS[level] })).sort(
  (a, b) => b.rating - a.rating,
);

function isLadder(board: Board): board is Ladder {
  return LADDERS.some((ladder) => ladder === board);
}

/** The lower end of the 95% Wilson interval for the share of wins: 9 of 10 ranks above 1 of 1. */
function provenShare(won: number, played: number): number {
  const z2 = 1.96 ** 2;
  const spread = Math.sqrt(z2 * ((won * (played - won)) / played + z2 / 4));
  // With no win at all the bound is zero, and fewer losses is the better record.
  return won === 0 ? -played : (won + z2 / 2 - spread) / (played + z2);
}

async function certaintyOf(
  manager: EntityManager,
  playerId: string,
  ladder: Ladder,
): Promise<Pick<StandingRow, 'deviation' | 'settled'>> {
  const latest = await manager.query<RatedDuel[]>(
    `SELECT s.rating_before - r.rating_before AS lead, s.rating_change AS change,
       r.rating_change AS "rivalChange"
     ${RATED_DUELS} ORDER BY s.finished_at DESC, s.match_id LIMIT ${DUELS_REMEMBERED}`,
    [playerId, ladder],
  );
  const rivals = await manager.query<unknown[]>(
    `SELECT DISTINCT r.player_id, r.ai ${RATED_DUELS} LIMIT ${TO_SETTLE.rivals}`,
    [playerId, ladder],
  );
  return {
    deviation: deviationAfter(latest.toReversed()),
    settled: latest.length >= TO_SETTLE.duels && rivals.length >= TO_SETTLE.rivals,
  };
}

/** Sums a player's results afresh, so that one which stops counting is simply left out. */
export async function dueStandings(
  manager: EntityManager,
  playerId: string,
): Promise<StandingRow[]> {
  const sums = await manager
    .createQueryBuilder(SeatRow, 's')
    .select('s.board', 'board')
    .addSelect('CAST(COUNT(*) AS integer)', 'played')
    .addSelect("CAST(SUM(CASE WHEN s.result = 'won' THEN 1 ELSE 0 END) AS integer)", 'won')
    .addSelect('COALESCE(SUM(s.ratingChange), 0)', 'mu')
    .where('s.playerId = :playerId AND s.board IS NOT NULL AND s.result IS NOT NULL', { playerId })
    .groupBy('s.board')
    .getRawMany<{ board: Board; played: number; won: number; mu: number }>();
  const standings: StandingRow[] = [];
  for (const { board, played, won, mu } of sums) {
    const place = isLadder(board)
      ? { score: NEW_RATING.mu + mu, ...(await certaintyOf(manager, playerId, board)) }
      : { score: provenShare(won, played), deviation: NEW_RATING.sigma, settled: true };
    standings.push({ playerId, board, played, won, ...place });
  }
  return standings;
}

/** The one by which staff sort players. */
export function ratingAmong(standings: readonly StandingRow[]): number | null {
  const standing = standings.find(({ board }) => board === 'rating');
  return standing ? Math.round(standing.score) : null;
}

export async function refreshStandings(
  manager: EntityManager,
  ...playerIds: readonly string[]
): Promise<void> {
  for (const playerId of playerIds) {
    const rows = await dueStandings(manager, playerId);
    await manager.delete(StandingRow, { playerId });
    if (rows.length > 0) await manager.insert(StandingRow, rows);
    await manager.update(PlayerRow, { id: playerId }, { rating: ratingAmong(rows) });
  }
}

/** Accounts alone are ranked. A guest's results wait until they sign up. */
export async function leaderboard(manager: EntityManager, board: Board): Promise<Leaderboard> {
  const standings = await manager
    .createQueryBuilder(StandingRow, 's')
    .innerJoin(PlayerRow, 'p', 'p.id = s.playerId AND p.nameKey IS NOT NULL AND NOT p.hidden')
    .where({ board })
    .orderBy({ 's.settled': 'DESC', 's.score': 'DESC' })
    .limit(LONGEST_BOARD)
    .getMany();
  const players = await findPlayers(
    manager,
    standings.map(({ playerId }) => playerId),
  );
  return {
    rows: standings.flatMap((standing) => {
      const { playerId, played, won } = standing;
      const row = players.get(playerId);
      if (!row) return [];
      const rating = isLadder(board)
        ? shownRating(row, standing)
        : { rating: null, provisional: false };
      return [{ player: toPlayer(row), played, won, ...rating }];
    }),
    ...(board === 'bots' && { levels: LEVELS }),
  };
}
