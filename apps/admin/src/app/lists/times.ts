const EXACT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const OF_DAY = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium' });

/** In the browser's own time zone. */
export const when = (time: number): string => EXACT.format(time);
export const timeOfDay = (time: number): string => OF_DAY.format(time);
