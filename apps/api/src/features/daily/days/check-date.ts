import { FIRST_HUNT_DATE, refuse, startsAt, type Refusal } from '@battleship/engine';

/** Why a date has no hunt, or none yet. */
export function checkHuntDate(date: string, now: number): Refusal | null {
  if (date < FIRST_HUNT_DATE) return refuse('no-such-hunt.early', { first: FIRST_HUNT_DATE });
  return now < startsAt(date) ? refuse('no-such-hunt.future') : null;
}
