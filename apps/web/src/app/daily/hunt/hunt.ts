import { HUNTER_SEAT, QUARRY_SEAT, type MatchLog } from '@battleship/engine';
import type { Duel } from '../../match/duel';

/** A hunt from its hunter's side, whoever is looking. The `rival` is the hidden fleet. */
export interface Hunt extends Duel {
  readonly date: string;
}

export function huntOf({ match, events }: MatchLog): Hunt | null {
  const [me, rival] = [match.findCaptain(HUNTER_SEAT), match.findCaptain(QUARRY_SEAT)];
  return match.hunt && me && rival ? { match, events, me, rival, date: match.hunt.date } : null;
}
