import { refuse, type Refusal, type Result } from '@battleship/engine';
import { isOutage } from '../storage/faults';
import { MOST } from './limits';
import { logFault } from './log';

export const NOT_SIGNED_IN = refuse('not-signed-in', 'Sign in, or play as a guest, first.');
/** It has the same code, since the remedy is the same. */
export const MEMBERS_ONLY = refuse('not-signed-in', 'This server is for members. Sign in first.');
export const TOO_DEEP = refuse(
  'invalid-input',
  `The JSON is nested more than ${MOST.jsonDepth} deep.`,
);
export const NO_SUCH_PLAYER = refuse(
  'no-such-player',
  'There is no such player, or they have left.',
);
export const FOREIGN_ORIGIN = refuse(
  'foreign-origin',
  'Pages of other sites may not use this server. If this is its own address, whoever runs it ' +
    'must give that as --public-url, or have its proxy pass the Host header on.',
);
export const TOO_MANY_REQUESTS = refuse(
  'too-many-requests',
  'Too many requests. Wait a minute and try again.',
);
export const SERVER_FAULT = refuse(
  'server-fault',
  'The server could not do that. Try again shortly.',
);

export const STOPPING = refuse('server-fault', 'The server is restarting. Try again shortly.');
export const OUTAGE = refuse(
  'server-fault',
  'The server cannot use its database just now. Try again shortly.',
);

/** Carries a refusal out of a controller, pipe or guard, which can only answer by throwing. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export function throwIf(refusal: Refusal | null): void {
  if (refusal) throw new Refused(refusal);
}

export function valueOrThrow<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Refused(result);
}

/** Logs a fault, and gives what to tell whoever was waiting. */
export function refusalAfter(during: string, error: unknown): Refusal {
  logFault(during, error);
  return isOutage(error) ? OUTAGE : SERVER_FAULT;
}
