import type { Board, Leaderboard } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { findPlayers } from '../accounts/find-players';
import { PlayerRow, toPlayer } from '../accounts/player.entity';
import { SeatRow } from '../matches/match.entity';
import { DUELS_TO_SETTLE, NEW_RATING, shownRating } from './ratings';
import { StandingRow } from './standing.entity';

const LONGEST_BOARD = 100;

/** The lower end of the 95% Wilson interval for the share of wins: 9 of 10 ranks above 1 of 1. */
function provenShare(won: number, played: number): number {
  const z2 = 1.96 ** 2;
  const spread = Math.sqrt(z2 * ((won * (played - won)) / played + z2 / 4));
  // With no win at all the bound is zero, and fewer losses is the better record.
  return won === 0 ? -played : (won + z2 / 2 - spread) / (played + z2);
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
    .addSelect('COALESCE(SUM(s.deviationChange), 0)', 'sigma')
    .where('s.playerId = :playerId AND s.board IS NOT NULL AND s.result IS NOT NULL', { playerId })
    .groupBy('s.board')
    .getRawMany<{ board: Board; played: number; won: number; mu: number; sigma: number }>();
  return sums.map(({ board, played, won, mu, sigma }) => ({
    playerId,
    board,
    played,
    won,
    score: board === 'rating' ? NEW_RATING.mu + mu : provenShare(won, played),
    deviation: NEW_RATING.sigma + sigma,
    settled: board !== 'rating' || played >= DUELS_TO_SETTLE,
  }));
}

export function ratingAmong(standings: readonly StandingRow[]): number | null {
  const standing = standings.find(({ board }) => board === 'rating');
  return standing ? Math.round(standing.score) : null;
}

export async function refreshStandings(manager: EntityManager, playerId: string): Promise<void> {
  const rows = await dueStandings(manager, playerId);
  await manager.delete(StandingRow, { playerId });
  if (rows.length > 0) await manager.insert(StandingRow, rows);
  await manager.update(PlayerRow, { id: playerId }, { rating: ratingAmong(rows) });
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
      const rating =
        board === 'rating' ? shownRating(row, standing) : { rating: null, provisional: false };
      return [{ player: toPlayer(row), played, won, ...rating }];
    }),
  };
}
