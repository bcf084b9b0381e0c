import { deadlineText as t } from '@battleship/words';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** So that three days do not read as two from the moment that they begin. */
const SLACK_MS = 5 * MINUTE_MS;

/** Such as "2 days left" or "5 hours left". It rounds down, since whoever trusts it and is late loses. */
export function timeLeftInWords(leftMs: number): string {
  if (leftMs < HOUR_MS) return t('minutes', { count: Math.max(0, Math.floor(leftMs / MINUTE_MS)) });
  const hours = Math.floor((leftMs + SLACK_MS) / HOUR_MS);
  return hours < 48 ? t('hours', { count: hours }) : t('days', { count: Math.floor(hours / 24) });
}
