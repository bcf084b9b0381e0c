import { huntEnding, HUNTER_SEAT, isOverAt, type Match } from '@battleship/engine';
import { huntScreenText as t } from '@battleship/words';
import { shortDateName } from '../date-names';
import type { Hunt } from './hunt';

/** Its date and, if it is too late to count, that. */
export function huntCaption({ match, date }: Hunt): string {
  const isLate = (match.outcome?.at ?? Date.now()) >= isOverAt(date);
  return isLate ? t('archiveDate', { date: shortDateName(date) }) : shortDateName(date);
}

export function huntHeadline(match: Match, name: string): string {
  const ending = huntEnding(match);
  if (ending === null) return t('watch.hunting', { name });
  if (ending === 'closed') return t('headline.closed', { name });
  return ending === 'sunk'
    ? t('headline.sunk', { name, shots: match.captain(HUNTER_SEAT).shots })
    : t('headline.unsunk', { name });
}
