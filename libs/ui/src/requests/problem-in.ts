import { isSetback } from '@battleship/contracts/plain';
import type { Result } from '@battleship/engine';
import { requestText } from '@battleship/words';

/** What to show for a reply on a page that asks again after a setback: nothing, if it succeeded. */
export function problemIn(reply: Result<unknown> | undefined): string {
  if (reply?.ok !== false) return '';
  return isSetback(reply) ? requestText('keepsTrying') : reply.message;
}
