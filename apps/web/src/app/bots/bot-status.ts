import type { OwnBot } from '@battleship/contracts';
import { day, isolated, moment } from '@battleship/ui';
import { botsText } from '@battleship/words';

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/** Whether a bot is there and, if it is not, what stands in its way. */
export function statusOf({ online, lastSeenAt, token, ban }: OwnBot): string {
  if (ban) {
    const reason = isolated(ban.reason);
    if (ban.until === null) return botsText('bannedForGood', { reason });
    const inWords = ban.until - Date.now() < YEAR_MS / 2 ? moment : day;
    return botsText('bannedUntil', { until: inWords(ban.until), reason });
  }
  if (online) return botsText('online');
  if (token === 'used') return botsText('lastSeen', { when: moment(lastSeenAt) });
  return botsText(token === 'none' ? 'noToken' : 'tokenUnused');
}
