import type { Result } from '@battleship/engine';

/** How long a screen waits after a setback before it asks again. */
export const RETRY_MS = 3000;

const PASSING = ['unreachable', 'server-fault', 'too-many-requests'];

/** Whether a request failed in a way that passes, so that the same one may succeed later. */
export function isSetback(reply: Result<unknown> | undefined): boolean {
  return reply?.ok === false && PASSING.includes(reply.code);
}
