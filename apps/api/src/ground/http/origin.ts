import type { IncomingHttpHeaders } from 'node:http';
import { logger } from '../log';
import type { Settings } from '../settings';

/** Any page may cause this warning, so each server gives it only so often. */
const QUIET_MS = 60_000;
const lastWarned = new WeakMap<Settings, number>();

/** A proxy may write out the port that a browser leaves unsaid. */
function isAt(origin: string, host = ''): boolean {
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  const asked = `${page.protocol}//${host}`;
  return URL.canParse(asked) && new URL(asked).host === page.host;
}

/** The server's own pages look foreign behind a proxy that rewrites `Host`, which its host must learn of. */
function warn(origin: string, host: string | undefined, settings: Settings): void {
  const now = performance.now();
  if (now < (lastWarned.get(settings) ?? -Infinity) + QUIET_MS) return;
  lastWarned.set(settings, now);
  logger.warn(
    { origin: origin.slice(0, 200), host: host?.slice(0, 200), publicUrl: settings.publicUrl },
    'Refused a page of another origin. If that origin is where players reach this server, ' +
      'give it as --public-url, or have the proxy pass the Host header on',
  );
}

/** Whether a request comes from another site's page, which must not ride on a player's cookie. */
export function isForeign({ origin, host }: IncomingHttpHeaders, settings: Settings): boolean {
  if (origin === undefined || isAt(origin, host)) return false;
  if (settings.publicUrl !== null && origin === new URL(settings.publicUrl).origin) return false;
  warn(origin, host, settings);
  return true;
}
