import type { IncomingHttpHeaders } from 'node:http';
import { parse } from 'cookie';
import type { CookieOptions, Response } from 'express';
import { DAY_MS } from '../../ground/clock';

const COOKIE = 'battleship_session';
/** Since it was last used. It is the longest that browsers keep a cookie, which `GET /api/me` renews. */
export const SIGN_IN_LASTS_MS = 400 * DAY_MS;

/** The bearer token, or else the cookie's. */
export function tokenIn({ authorization, cookie }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1] ?? parse(cookie ?? '')[COOKIE];
}

/** Secure only under https, because a browser drops a Secure cookie that arrives over http. */
function options({ req }: Response): CookieOptions {
  const secure = req.secure || (req.headers.origin?.startsWith('https:') ?? false);
  return { httpOnly: true, sameSite: 'lax', secure };
}

export function setSessionCookie(response: Response, token: string): void {
  response.cookie(COOKIE, token, { ...options(response), maxAge: SIGN_IN_LASTS_MS });
}

export function clearSessionCookie(response: Response): void {
  response.clearCookie(COOKIE, options(response));
}
