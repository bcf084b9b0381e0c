import { createHash, randomBytes } from 'node:crypto';
import { randomText } from '@battleship/engine';
import { secureRandom } from '../../ground/secure-random';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Characters that do not look alike, for copying out by hand. */
export const READABLE = 'ACDEFGHJKMNPQRTUVWXY2345679';

/** About 96 bits. */
export function newRecoveryCode(): string {
  return randomText(secureRandom, READABLE, 20);
}

/** In groups of four, which `codeSchema` reads back. */
export function forReading(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}

/** Tokens and recovery codes are too random to guess, so a fast hash protects them. */
export function hashRandomSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** By their hashes, so that the time taken tells nothing of how much was right. */
export function isSameSecret(given: string | undefined, secret: string | null): boolean {
  return (
    given !== undefined && secret !== null && hashRandomSecret(given) === hashRandomSecret(secret)
  );
}
