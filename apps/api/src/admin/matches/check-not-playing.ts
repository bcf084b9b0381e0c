import { refuse, type Match, type Refusal } from '@battleship/engine';

export function checkNotPlaying(match: Match, staffId: string): Refusal | null {
  return match.outcome === null && match.captainOf(staffId)
    ? refuse(
        'own-match',
        'You are playing in this match. Ask other staff, or wait until it is over.',
      )
    : null;
}
