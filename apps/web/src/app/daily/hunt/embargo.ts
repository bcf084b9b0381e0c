import { isDate, isOverAt, type Match, type Result } from '@battleship/engine';
import { moment } from '@battleship/ui';
import { huntScreenText } from '@battleship/words';

/** The date of the hunt that this reply keeps its reader out of, if it does. */
export function embargoedDate(reply: Result<unknown> | null | undefined): string | null {
  const date = reply?.ok === false && reply.code === 'hunt-not-over' ? reply.date : undefined;
  return date !== undefined && isDate(date) ? date : null;
}

/** What to say with a link to this match, if not everybody can open it yet. */
export function whoCanOpen({ hunt }: Match): string {
  if (!hunt || Date.now() >= isOverAt(hunt.date)) return '';
  return huntScreenText('embargo.share', { until: moment(isOverAt(hunt.date)) });
}
