import { dateFormat } from '@battleship/words';

// A date belongs to no time zone, so it is read and written in the same one. The locale is the reader's.
function writing(options: Intl.DateTimeFormatOptions): (date: string) => string {
  return (date) => dateFormat({ ...options, timeZone: 'UTC' }).format(Date.parse(date));
}

export const dateName = writing({ day: 'numeric', month: 'long', year: 'numeric' });
export const shortDateName = writing({ day: 'numeric', month: 'short', year: 'numeric' });
export const dayName = writing({ weekday: 'long', day: 'numeric', month: 'long' });
export const monthName = writing({ month: 'long', year: 'numeric' });
export const weekdayName = writing({ weekday: 'long' });
export const weekdayInitial = writing({ weekday: 'narrow' });
