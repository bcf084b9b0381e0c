import type { Match } from '@battleship/engine';
import type { SeatRow } from './match.entity';

/**
 * A finished seat's row, shared out between a person who was removed from it and the AI that stood
 * in. One who had played to their end keeps it whole. One who had not keeps their shots, and no result.
 */
export function withRemoved(row: SeatRow, match: Match): SeatRow[] {
  const { former, ownScore } = match.captain(row.seat);
  if (!match.outcome || !former?.isOnRecord) return [row];
  const { playerId = null, bot = false } = former.occupant;
  const { shots, hits } = former;
  const person = { playerId, bot, ai: null, shots, hits };
  const changed = (changes: Partial<SeatRow>): SeatRow => Object.assign({}, row, changes);
  return former.playedOut
    ? [changed(person)]
    : [changed(ownScore), changed({ ...person, removed: true, result: null })];
}
