import { createHmac } from 'node:crypto';
import { hashRandomSecret, newToken } from './secrets';
import type { SessionRow } from './session.entity';

// A token is shown once and never stored, but the reply that holds it can be lost. So it is worked
// out from a stored receipt and the token of the sign-in that asked, which alone can have it again.

/** Later than this, the same request is taken to mean another token. */
export const RESENT_WITHIN_MS = 10 * 60 * 1000;

function tokenFrom(receipt: string, makersToken: string): string {
  return createHmac('sha256', makersToken).update(receipt).digest('base64url');
}

/** A token for a program, and the columns of its session. */
export function repeatableToken(
  makersToken: string,
  now: number,
): { token: string; columns: Pick<SessionRow, 'bot' | 'receipt' | 'receiptUntil'> } {
  const receipt = newToken();
  const columns = { bot: true, receipt, receiptUntil: now + RESENT_WITHIN_MS };
  return { token: tokenFrom(receipt, makersToken), columns };
}

/** A session's token, if this sign-in made it a moment ago and it has not been used. */
export function tokenAgain(session: SessionRow, makersToken: string, now: number): string | null {
  const { unused, receipt, receiptUntil, tokenHash } = session;
  if (!unused || receipt === null || (receiptUntil ?? 0) <= now) return null;
  const token = tokenFrom(receipt, makersToken);
  return hashRandomSecret(token) === tokenHash ? token : null;
}
