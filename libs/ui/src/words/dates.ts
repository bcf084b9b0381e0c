// With no locale named, these follow the reader's.
const MOMENT = new Intl.DateTimeFormat(undefined, {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});
const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', year: 'numeric' });

export const moment = (time: number): string => MOMENT.format(time);
export const day = (time: number): string => DAY.format(time);
