import type { TwoStepSecret } from '@battleship/contracts';
import { Secret, TOTP } from 'otpauth';

// The codes of an authenticator app, by RFC 6238. The library's defaults are what every app
// understands: SHA-1, six digits, and a step of 30 seconds.

const STEPS_OF_DRIFT = 1;

export function newAppSecret(site: string, account: string): TwoStepSecret {
  // An app splits its label at a colon.
  const [issuer, label] = [site, account].map((name) => name.replaceAll(':', ' '));
  const totp = new TOTP({ issuer, label, secret: new Secret({ size: 20 }) });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

export function looksLikeAppCode(code: string): boolean {
  return /^\d{6}$/.test(code);
}

/** The step whose code this is, if that is the present one or next to it. */
export function stepOfCode(secret: string, code: string, now: number): number | null {
  const totp = new TOTP({ secret });
  const drift = totp.validate({ token: code, timestamp: now, window: STEPS_OF_DRIFT });
  return drift === null ? null : totp.counter({ timestamp: now }) + drift;
}
