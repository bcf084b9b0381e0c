import { addDays } from '@battleship/engine/plain';
import { monthOf } from '../own-days';

/** From 0 for Monday, on which the puzzles' week begins too. */
const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

/** The whole weeks that hold a date's month, so with a few days of its neighbours. */
export function weeksAround(date: string): string[][] {
  const first = `${monthOf(date)}-01`;
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(first, 7 * week + day - weekdayOf(first))),
  ).filter((week) => week.some((day) => monthOf(day) === monthOf(date)));
}

/** The same day of another month, or that month's last. */
export function addMonths(date: string, months: number): string {
  const from = new Date(date);
  const [year, month] = [from.getUTCFullYear(), from.getUTCMonth() + months];
  const time = Math.min(Date.UTC(year, month, from.getUTCDate()), Date.UTC(year, month + 1, 0));
  return new Date(time).toISOString().slice(0, 10);
}

/** Where a key leads from a date, as in any date picker. */
export function dateAfterKey(date: string, { key, shiftKey }: KeyboardEvent): string | undefined {
  const days: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -7,
    ArrowDown: 7,
    Home: -weekdayOf(date),
    End: 6 - weekdayOf(date),
  };
  const step = days[key];
  if (step !== undefined) return addDays(date, step);
  if (key !== 'PageUp' && key !== 'PageDown') return undefined;
  return addMonths(date, (key === 'PageUp' ? -1 : 1) * (shiftKey ? 12 : 1));
}
