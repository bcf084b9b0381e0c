import { createHmac } from 'node:crypto';
import type { InboxItem } from '@battleship/contracts';
import { plainSentenceOf } from '@battleship/match-client/inbox';
import { appText, currentLanguage, inLanguage } from '@battleship/words';
import { generateRequestDetails, type RequestDetails, type Urgency } from 'web-push';
import { DAY_MS } from '../../ground/clock';
import { languageAmong } from '../../ground/languages';
import type { SubscriptionRow } from './push.entity';

const PUSHED: readonly InboxItem['type'][] = [
  'turn',
  'reminder',
  'challenge',
  'challenge-accepted',
  'result',
];

/** Somebody is waiting at their screen, and will not for long. */
const LIVE_MS = 5 * 60_000;
/** As long as a challenge stands. */
const NEWS_MS = 7 * DAY_MS;

export const isPushed = (type: InboxItem['type']): boolean => PUSHED.includes(type);

const isLive = ({ type, terms }: InboxItem): boolean =>
  type.startsWith('challenge') && Boolean(terms?.rules.clockSeconds);

/** After this it is not worth telling of. */
export function expiryOf(item: InboxItem): number {
  return item.at + (isLive(item) ? LIVE_MS : NEWS_MS);
}

function urgencyOf(item: InboxItem): Urgency {
  return isLive(item) || item.type === 'reminder' ? 'high' : 'normal';
}

/** A match has one notification, whether it came by push or from a tab. */
const tagOf = ({ id, matchId }: InboxItem): string => matchId ?? id;

/** In the form that Angular's service worker shows, and acts on when it is tapped. */
function payloadOf(item: InboxItem, siteName: string | null): string {
  // The worker reads both addresses as relative to its own, which may be under a path.
  const url = item.matchId ? `match/${item.matchId}` : 'inbox';
  const notification = {
    title: siteName ?? appText('battleship'),
    body: plainSentenceOf(item),
    icon: 'icon-192.png',
    tag: tagOf(item),
    lang: currentLanguage().code,
    renotify: true,
    timestamp: item.at,
    data: { onActionClick: { default: { operation: 'navigateLastFocusedOrOpen', url } } },
  };
  return JSON.stringify({ notification });
}

/** The service reads it, so it must not name the match, nor be the same for two players (RFC 8030, 8.1). */
function topicOf(item: InboxItem, secret: string): string {
  return createHmac('sha256', secret).update(tagOf(item)).digest('base64url').slice(0, 32);
}

/** The encrypted request that tells one device of an item. */
export function requestFor(
  item: InboxItem,
  { endpoint, p256dh, auth, language }: SubscriptionRow,
  authorization: string,
  now: number,
  siteName: string | null,
): RequestDetails {
  const payload = inLanguage(languageAmong(language), () => payloadOf(item, siteName));
  return generateRequestDetails({ endpoint, keys: { p256dh, auth } }, payload, {
    headers: { Authorization: authorization },
    contentEncoding: 'aes128gcm',
    TTL: Math.max(0, Math.floor((expiryOf(item) - now) / 1000)),
    urgency: urgencyOf(item),
    topic: topicOf(item, auth),
  });
}
