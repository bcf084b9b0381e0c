import { createHmac } from 'node:crypto';
import { hashRandomSecret, READABLE } from '../../../identity/sessions/secrets';

const COUNT = 10;
/** About 76 bits. */
const LENGTH = 16;

/**
 * They are shown once and never stored, but the reply that holds them can be lost. So, like a
 * repeatable token, they follow from a stored seed and the token of the sign-in that asked.
 */
export function spareCodesFrom(seed: string, makersToken: string): string[] {
  return Array.from({ length: COUNT }, (_, index) => {
    const bytes = createHmac('sha512', makersToken).update(`${seed} ${index}`).digest();
    return Array.from({ length: LENGTH }, (_, place) =>
      READABLE.charAt(bytes.readUInt32BE(4 * place) % READABLE.length),
    ).join('');
  });
}

export function looksLikeSpareCode(code: string): boolean {
  return code.length === LENGTH;
}

export function hashSpareCode(playerId: string, code: string): string {
  return hashRandomSecret(`${playerId} ${code}`);
}
