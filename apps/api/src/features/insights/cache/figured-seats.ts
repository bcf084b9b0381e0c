import { FIGURES_METHOD } from '@battleship/ai';
import type { Seat } from '@battleship/engine';
import type { EntityManager } from 'typeorm';

/** A seat that should have figures, under the id that its player has today. */
export interface FiguredSeat {
  readonly matchId: string;
  readonly seat: Seat;
  readonly playerId: string;
  readonly finishedAt: number;
  readonly hits: number;
}

/**
 * The one rule for who has figures: a person, not erased, who fired in a duel that counts. A seat has
 * no result if its match was aborted, voided, rewound or a branch, or was played against oneself.
 */
const FIGURED_SEATS = `seats s JOIN matches m ON m.id = s.match_id JOIN players p ON p.id = s.player_id
  WHERE s.result IS NOT NULL AND s.shots > 0 AND NOT s.bot AND m.preset <> 'party' AND p.erased_at IS NULL`;

const LACKING = `${FIGURED_SEATS} AND NOT EXISTS (SELECT 1 FROM duel_figures f
  WHERE f.match_id = s.match_id AND f.seat = s.seat AND f.method = ${FIGURES_METHOD})`;

async function seatsAmong(
  manager: EntityManager,
  seats: string,
  matchId: string,
): Promise<FiguredSeat[]> {
  const rows = await manager.query<(Omit<FiguredSeat, 'finishedAt'> & { at: number | string })[]>(
    `SELECT s.match_id AS "matchId", s.seat, s.player_id AS "playerId", s.hits, s.finished_at AS at
     FROM ${seats} AND s.match_id = $1 ORDER BY s.seat`,
    [matchId],
  );
  return rows.map(({ at, ...seat }) => ({ ...seat, finishedAt: Number(at) }));
}

export const figuredSeatsOf = (manager: EntityManager, matchId: string): Promise<FiguredSeat[]> =>
  seatsAmong(manager, FIGURED_SEATS, matchId);

/** Those of them that have no row by today's method. */
export const lackingSeatsOf = (manager: EntityManager, matchId: string): Promise<FiguredSeat[]> =>
  seatsAmong(manager, LACKING, matchId);

export async function countLacking(manager: EntityManager, playerId: string): Promise<number> {
  const [all] = await manager.query<{ count: unknown }[]>(
    `SELECT COUNT(*) AS count FROM ${LACKING} AND s.player_id = $1`,
    [playerId],
  );
  return Number(all?.count);
}

export async function latestLacking(
  manager: EntityManager,
  playerId: string,
): Promise<string | null> {
  const [latest] = await manager.query<{ id: string }[]>(
    `SELECT s.match_id AS id FROM ${LACKING} AND s.player_id = $1 ORDER BY s.finished_at DESC LIMIT 1`,
    [playerId],
  );
  return latest?.id ?? null;
}

/** The duels that lack figures, of those whose ids come after one and up to another. */
export async function lackingBetween(
  manager: EntityManager,
  after: string,
  last: string,
): Promise<string[]> {
  const rows = await manager.query<{ id: string }[]>(
    `SELECT DISTINCT s.match_id AS id FROM ${LACKING} AND s.match_id > $1 AND s.match_id <= $2`,
    [after, last],
  );
  return rows.map(({ id }) => id);
}
