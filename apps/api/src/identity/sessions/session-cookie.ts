import type { IncomingHttpHeaders } from 'node:http';
import { parse } from 'cookie';
import type { Response } from 'express';
import { DAY_MS } from '../../ground/clock';
import { cookieName, cookieOptions } from '../../ground/http/cookies';
import type { Settings } from '../../ground/settings';

const COOKIE = 'battleship_session';
/** Since it was last used. It is the longest that browsers keep a cookie, which `GET /api/me` renews. */
export const SIGN_IN_LASTS_MS = 400 * DAY_MS;

/** The bearer token, or else the cookie's. */
export function tokenIn(
  { authorization, cookie }: IncomingHttpHeaders,
  settings: Settings,
): string | undefined {
  const bearer = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
  return bearer ?? parse(cookie ?? '')[cookieName(COOKIE, settings)];
}

export function setSessionCookie(response: Response, token: string, settings: Settings): void {
  response.cookie(cookieName(COOKIE, settings), token, {
    ...cookieOptions(response, settings),
    maxAge: SIGN_IN_LASTS_MS,
  });
}

export function clearSessionCookie(response: Response, settings: Settings): void {
  response.clearCookie(cookieName(COOKIE, settings), cookieOptions(response, settings));
}
