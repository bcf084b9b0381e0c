import {
  isValidSuggestion,
  type Match,
  type Seat,
  type Suggestion,
  type SuggestionChange,
} from '@battleship/engine';
import type { MatchState } from '../match-connection';

/** Each captain has one, which their next replaces. The newest comes last. */
export function withSuggestion(
  suggestions: readonly Suggestion[],
  { seat, target, square }: SuggestionChange,
): Suggestion[] {
  const others = suggestions.filter((known) => known.seat !== seat);
  return square ? [...others, { seat, target, square }] : others;
}

/** Without those that the battle has overtaken. It is the same list if there are none. */
export function stillStanding(
  suggestions: readonly Suggestion[],
  match: Match,
): readonly Suggestion[] {
  const standing = suggestions.filter((suggestion) => isValidSuggestion(match, suggestion));
  return standing.length === suggestions.length ? suggestions : standing;
}

/**
 * The server keeps no suggestion, so its captain says it again whenever an ally may have missed it:
 * on reconnecting, when an ally does, and when an ally's turn starts.
 */
export function isDueAgain(seat: Seat, before: MatchState, after: MatchState): boolean {
  const { match } = after.log;
  const isAlly = (other: Seat): boolean =>
    match.alliesOf(seat).some((ally) => ally.seat === other && ally.isPerson);
  const arrivals = after.connected?.filter((other) => !before.connected?.includes(other)) ?? [];
  const isNewTurn = match.turn?.version !== before.log.match.turn?.version;
  return (
    (after.link === 'connected' && before.link !== 'connected') ||
    arrivals.some(isAlly) ||
    (isNewTurn && match.turn !== null && isAlly(match.turn.seat))
  );
}
