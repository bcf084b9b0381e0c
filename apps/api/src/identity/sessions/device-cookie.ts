import type { IncomingHttpHeaders } from 'node:http';
import { DEVICE_HEADER } from '@battleship/contracts';
import { parse } from 'cookie';
import type { Response } from 'express';
import { cookieName, cookieOptions } from '../../ground/http/cookies';
import type { Settings } from '../../ground/settings';
import { SIGN_IN_LASTS_MS } from './session-cookie';

// A device's token signs nobody in, and outlasts signing out. It only shows that a password
// is being tried on a device where that account has been before.

const COOKIE = 'battleship_device';

/** A program's header, or else the cookie's. */
export function deviceTokenIn(headers: IncomingHttpHeaders, settings: Settings): string | null {
  const token =
    headers[DEVICE_HEADER.toLowerCase()] ??
    parse(headers.cookie ?? '')[cookieName(COOKIE, settings)];
  return typeof token === 'string' && /^[\w-]{16,200}$/.test(token) ? token : null;
}

export function setDeviceCookie(response: Response, token: string, settings: Settings): void {
  response.cookie(cookieName(COOKIE, settings), token, {
    ...cookieOptions(response, settings),
    maxAge: SIGN_IN_LASTS_MS,
  });
}
