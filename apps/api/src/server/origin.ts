import type { IncomingHttpHeaders } from 'node:http';
import type { Settings } from './settings';

/** Whether a request comes from another site's page, which must not ride on a player's cookie. */
export function isForeign({ origin, host }: IncomingHttpHeaders, { publicUrl }: Settings): boolean {
  if (origin === undefined || origin === publicUrl) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}
