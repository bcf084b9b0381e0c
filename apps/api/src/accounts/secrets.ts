import { createHash, randomBytes } from 'node:crypto';
import { randomText } from '@battleship/engine';
import { argon2id, hash, verify } from 'argon2';
import { secureRandom } from '../server/secure-random';

const ARGON2 = { type: argon2id, memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 } as const;

export function hashPassword(password: string): Promise<string> {
  return hash(password, ARGON2);
}

/** With no stored hash it works just as long, so that timing does not tell which names exist. */
export async function passwordMatches(stored: string | null, password: string): Promise<boolean> {
  if (stored !== null) return verify(stored, password);
  await hashPassword(password);
  return false;
}

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Twenty characters that do not look alike, for copying out by hand: about 96 bits. */
export function newRecoveryCode(): string {
  return randomText(secureRandom, 'ACDEFGHJKMNPQRTUVWXY2345679', 20);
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
