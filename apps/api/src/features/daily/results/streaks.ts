import { addDays } from '@battleship/engine';

export interface Streaks {
  readonly streak: number;
  readonly bestStreak: number;
}

/**
 * The runs among these dates, which are in order. One is still going if it ends no earlier than
 * yesterday. It can end after today, for somebody who has flown west.
 */
export function streaksOf(dates: readonly string[], today: string): Streaks {
  let [run, streak, bestStreak] = [0, 0, 0];
  let following: string | null = null;
  for (const date of dates) {
    run = date === following ? run + 1 : 1;
    following = addDays(date, 1);
    bestStreak = Math.max(bestStreak, run);
    if (following >= today) streak = Math.max(streak, run);
  }
  return { streak, bestStreak };
}
