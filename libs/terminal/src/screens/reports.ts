import type { MatchLog, Seat } from '@battleship/engine';
import {
  latestVolleys,
  rewindInBrief,
  rewindSinceLastShot,
  volleyInBrief,
} from '@battleship/match-client';
import { toned, type Span } from '../draw/line';

/** The player's last shots and, once it has come, the enemy's answer, coloured by whom they favour. */
export function latestReports(log: MatchLog, seat: Seat): Span[] {
  const rewind = rewindSinceLastShot(log);
  if (rewind) return [toned('wreck', rewindInBrief(rewind))];
  return latestVolleys(log, seat).map((volley) => {
    const text = volleyInBrief(volley);
    return volley.code === 'miss' ? { text } : toned(volley.by === 'own' ? 'good' : 'danger', text);
  });
}
