// A date is a day of the calendar, as `YYYY-MM-DD`, in no time zone. Dates sort as their texts do.

const HOUR_MS = 60 * 60 * 1000;
const DAY_HOURS = 24;
/** Clocks run from UTC+14, in Kiribati, to UTC-12. */
const MOST_HOURS_AHEAD = 14;
const MOST_HOURS_BEHIND = 12;

/** The archive of hunts goes back to here. */
export const FIRST_HUNT_DATE = '2020-01-01';

const utcMidnight = (date: string): number => Date.parse(`${date}T00:00:00Z`);
export const utcDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Whether it is written as a date, and the calendar has it: `2027-02-29` is not. */
export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? utcMidnight(text) : NaN;
  return !Number.isNaN(time) && utcDate(time) === text;
}

/** The date at that moment, in the time zone of this device. */
export function localDate(time: number | Date): string {
  const moment = new Date(time);
  return utcDate(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function addDays(date: string, days: number): string {
  return utcDate(utcMidnight(date) + days * DAY_HOURS * HOUR_MS);
}

/** The time from which this date is today somewhere. */
export function startsAt(date: string): number {
  return utcMidnight(date) - MOST_HOURS_AHEAD * HOUR_MS;
}

/** The time from which this date is over everywhere. */
export function isOverAt(date: string): number {
  return utcMidnight(date) + (DAY_HOURS + MOST_HOURS_BEHIND) * HOUR_MS;
}

/** The earliest date that is still today somewhere. */
export function earliestToday(now: number): string {
  return utcDate(now - MOST_HOURS_BEHIND * HOUR_MS);
}
