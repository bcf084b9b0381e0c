import type { Result } from '@battleship/engine';
import { requestText } from '@battleship/words/requests';

/** How long a page waits after a setback before it asks again. */
export const RETRY_MS = 3000;

const PASSING = ['unreachable', 'server-fault', 'too-many-requests'];

/** Whether a request failed in a way that passes, so that the same one may succeed later. */
export function isSetback(reply: Result<unknown> | undefined): boolean {
  return reply?.ok === false && PASSING.includes(reply.code);
}

/** What to show for a reply on a page that asks again after a setback: nothing, if it succeeded. */
export function problemIn(reply: Result<unknown> | undefined): string {
  if (reply?.ok !== false) return '';
  return isSetback(reply) ? requestText('keepsTrying') : reply.message;
}
