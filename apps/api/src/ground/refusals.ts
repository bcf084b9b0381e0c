import { refuse, type Refusal, type Checked, type WordedRefusal } from '@battleship/engine';
import { inLanguage, messageOf, type Language } from '@battleship/words';
import { CAPACITY } from './capacity';
import { logFault } from './log';
import { isOutage } from './storage/faults';

export const NOT_SIGNED_IN = refuse('not-signed-in');
/** It has the same code, since the remedy is the same. */
export const MEMBERS_ONLY = refuse('not-signed-in.members');
export const TOO_DEEP = refuse('invalid-input.depth', { most: CAPACITY.jsonDepth });
export const NO_SUCH_PLAYER = refuse('no-such-player');
export const FOREIGN_ORIGIN = refuse('foreign-origin');
export const TOO_MANY_REQUESTS = refuse('too-many-requests');
export const SERVER_FAULT = refuse('server-fault');

export const STOPPING = refuse('server-fault.stopping');
export const OUTAGE = refuse('server-fault.outage');

/** A refusal as it leaves the server: the one place here where a code becomes words. */
export function refusalBody(refusal: Refusal, language: Language): Omit<WordedRefusal, 'ok'> {
  const { code, input, date } = refusal;
  const message = inLanguage(language, () => messageOf(refusal));
  return { code, message, ...input, ...(date && { date }) };
}

/** Carries a refusal out of a controller, pipe or guard, which can only answer by throwing. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(messageOf(refusal));
  }
}

export function throwIf(refusal: Refusal | null): void {
  if (refusal) throw new Refused(refusal);
}

export function valueOrThrow<T>(result: Checked<T>): T {
  if (result.ok) return result.value;
  throw new Refused(result);
}

/** Logs a fault, and gives what to tell whoever was waiting. */
export function refusalAfter(during: string, error: unknown): Refusal {
  logFault(during, error);
  return isOutage(error) ? OUTAGE : SERVER_FAULT;
}
