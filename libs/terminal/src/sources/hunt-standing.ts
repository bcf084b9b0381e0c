import type { HttpClient } from '@battleship/client';
import { localDate } from '@battleship/engine';
import { terminalOnlineText as t } from '@battleship/words';

/** How the player's hunt of that date compares, in a line. What the server does not answer is left out. */
export async function huntStanding(http: HttpClient, date: string): Promise<string> {
  const [day, calendar] = await Promise.all([
    http.call('GET daily/:date', { params: { date } }),
    http.call('GET me/daily', { query: { today: localDate(Date.now()) } }),
  ]);
  const { result = null, hunters = 0 } = day.ok ? day.value : {};
  const streak = calendar.ok ? calendar.value.streak : 0;
  return [
    result && t('hunt.admiral', { shots: result.admiralShots }),
    result?.isInHistogram && result.rank && t('hunt.rank', { rank: result.rank, hunters }),
    streak > 0 && t('hunt.streak', { streak }),
  ]
    .filter(Boolean)
    .join(' ');
}
