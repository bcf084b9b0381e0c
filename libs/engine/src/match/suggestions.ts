import type { Square } from '../geometry/square';
import type { Seat } from '../log/events';
import type { Match } from './match';

/** Where a captain would have their side fire next. It is never logged. */
export interface Suggestion {
  readonly seat: Seat;
  readonly target: Seat;
  readonly square: Square;
}

/** A captain's new suggestion or, with a square of `null`, the withdrawal of their last. */
export type SuggestionChange = Omit<Suggestion, 'square'> & { readonly square: Square | null };

/** A person in battle, afloat or sunk, who has a person for an ally. AIs take no suggestions. */
export function maySuggest(match: Match, seat: Seat): boolean {
  const captain = match.findCaptain(seat);
  if (match.phase !== 'battle' || !captain?.isPerson || captain.resignation !== null) return false;
  return match.alliesOf(seat).some(({ isPerson }) => isPerson);
}

/** Whether it may be passed on, and still stands. That depends on nothing hidden. */
export function isValidSuggestion(
  match: Match,
  { seat, target, square }: SuggestionChange,
): boolean {
  if (!maySuggest(match, seat)) return false;
  const rival = match.rivalsOf(seat).find((captain) => captain.seat === target);
  return square === null || rival?.sector.markAt(square) === 'open';
}
