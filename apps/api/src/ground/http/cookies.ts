import type { CookieOptions, Response } from 'express';
import type { Settings } from '../settings';
import { basePathOf } from './base-path';

/** A server under a path is also sent the cookies of any server above it, so its own are named apart. */
export function cookieName(name: string, settings: Settings): string {
  return name + basePathOf(settings).replaceAll('/', '.');
}

/** Secure only under https, because a browser drops a Secure cookie that arrives over http. */
export function cookieOptions({ req }: Response, settings: Settings): CookieOptions {
  const secure = req.secure || (req.headers.origin?.startsWith('https:') ?? false);
  return { httpOnly: true, sameSite: 'lax', secure, path: `${basePathOf(settings)}/` };
}
