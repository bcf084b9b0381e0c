import type { LayoutRules, Seat } from '@battleship/engine';
import type { EntityManager } from 'typeorm';

/** Whose finished duels are wanted, and for which match. */
export interface Occasion {
  readonly playerId: string;
  readonly rules: LayoutRules;
  /** Those that finished later are left out, but for `previousId`, which another server's clock may have stamped. */
  readonly until: number;
  readonly previousId: string | null;
}

export interface PastSeat {
  readonly matchId: string;
  readonly seat: Seat;
  /** PostgreSQL's driver hands a time over as text. */
  readonly finishedAt: number | string;
}

/**
 * A seat has `cells` only while a replay shows its fleet, and never in a hunt. Counting their commas
 * passes over other fleets without reading a log. A merge gives the seats to the account a moment
 * before a log names it.
 */
const PAST_SEATS = `SELECT s.match_id AS "matchId", s.seat, s.finished_at AS "finishedAt"
  FROM seats s JOIN matches m ON m.id = s.match_id
  WHERE s.player_id = (SELECT COALESCE(merged_into, id) FROM players WHERE id = $1)
    AND s.finished_at IS NOT NULL AND (s.finished_at <= $2 OR s.match_id = $3)
    AND LENGTH(s.cells) - LENGTH(REPLACE(s.cells, ',', '')) + 1 = $4 AND NOT s.bot
    AND m.size = $5 AND m.preset <> 'party' AND NOT m.branch AND NOT m.voided
  ORDER BY s.finished_at DESC, s.match_id LIMIT $6`;

/** The player's seats in their last finished duels on this size of grid, newest first. */
export function readPastSeats(
  manager: EntityManager,
  { playerId, rules, until, previousId }: Occasion,
  limit: number,
): Promise<PastSeat[]> {
  const squares = rules.fleet.reduce((sum, { length }) => sum + length, 0);
  return manager.query(PAST_SEATS, [playerId, until, previousId, squares, rules.size, limit]);
}
