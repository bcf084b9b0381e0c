import { inject } from '@angular/core';
import type { HuntCalendar, OwnHunt } from '@battleship/contracts';
import { fetched, type Fetched } from '@battleship/ui';
import { dailyPageText } from '@battleship/words';
import { Account } from '../account/account';
import { onReturn } from './on-return';
import { Today } from './today';

export const monthOf = (date: string): string => date.slice(0, 7);

/**
 * The player's streak, and their hunts in one month: this one, unless `month` says otherwise. Nothing is
 * asked for a visitor who is nobody yet, or while `month` gives nothing.
 */
export function ownDays(month?: () => string | undefined): Fetched<HuntCalendar> {
  const [account, today] = [inject(Account), inject(Today).date];
  const wanted = month ?? (() => monthOf(today()));
  const days = fetched(
    () => {
      const id = account.player()?.id;
      return id && wanted() && [id, today(), wanted()].join();
    },
    () => account.http.call('GET me/daily', { query: { today: today(), month: wanted() } }),
  );
  onReturn(() => days.reload());
  return days;
}

/** The page of a day's hunt, whether or not it has been begun. */
export function pageOfDay(date: string, day?: OwnHunt | null): string {
  return day ? `/match/${day.matchId}` : `/daily/${date}`;
}

export function stateInWords({ state, shots }: OwnHunt): string {
  return state === 'hunting' || state === 'sunk'
    ? dailyPageText(`state.${state}`, { shots })
    : dailyPageText(`state.${state}`);
}
