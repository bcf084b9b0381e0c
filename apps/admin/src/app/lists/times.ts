const EXACT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const OF_DAY = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });

/** In the browser's own locale and time zone. */
export const when = (time: number): string => EXACT.format(time);
export const timeOfDay = (time: number): string => OF_DAY.format(time);
