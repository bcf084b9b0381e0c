import { maySuggest, type Match, type Seat } from '@battleship/engine';

/** Whether a suggestion of this captain's could be taken: only a person who is afloat can take one. */
export function canAdvise(match: Match, seat: Seat): boolean {
  return (
    maySuggest(match, seat) &&
    match.alliesOf(seat).some(({ isPerson, isAfloat }) => isPerson && isAfloat)
  );
}
