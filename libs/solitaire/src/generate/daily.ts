import type { Recipe } from './recipe';

/** From Sunday, as `getUTCDay` counts. */
const WEEK: readonly Omit<Recipe, 'seed'>[] = [
  { size: 10, level: 'hard' },
  { size: 6, level: 'easy' },
  { size: 8, level: 'easy' },
  { size: 6, level: 'medium' },
  { size: 8, level: 'medium' },
  { size: 10, level: 'medium' },
  { size: 8, level: 'hard' },
];

/** The puzzle of a date, given as `YYYY-MM-DD`. It grows harder from Monday to Sunday. */
export function dailyPuzzle(date: string): Recipe {
  const day = WEEK[new Date(`${date}T00:00:00Z`).getUTCDay()];
  if (!day) throw new RangeError(`${date} is not a date.`);
  return { ...day, seed: date };
}
