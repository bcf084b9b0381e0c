import { refuse, type Refusal, type Result } from '@battleship/engine';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Response } from 'express';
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
  'Pages of other sites may not use this server.',
);
export const SERVER_FAULT = refuse(
  'server-fault',
  'The server could not do that. Try again shortly.',
);

export const STOPPING = refuse('server-fault', 'The server is restarting. Try again shortly.');
const OUTAGE = refuse(
  'server-fault',
  'The server cannot use its database just now. Try again shortly.',
);

/** Any other refusal is a 400. */
const STATUS_BY_CODE: Readonly<Record<string, number>> = {
  'not-signed-in': 401,
  'wrong-credentials': 401,
  'foreign-origin': 403,
  'account-needed': 403,
  'not-for-bots': 403,
  'not-a-bot-seat': 403,
  'wrong-password': 403,
  banned: 403,
  'not-allowed': 403,
  'wrong-members-code': 403,
  outranked: 403,
  'own-match': 403,
  'not-found': 404,
  'no-such-report': 404,
  'no-such-player': 404,
  'no-such-session': 404,
  'no-such-match': 404,
  'no-such-code': 404,
  'name-taken': 409,
  'match-full': 409,
  'room-locked': 409,
  'wrong-phase': 409,
  'not-finished': 409,
  'last-admin': 409,
  'nothing-to-do': 409,
  'match-damaged': 409,
  'too-many-matches': 409,
  'too-large': 413,
  'too-many-requests': 429,
  'server-fault': 500,
};

/** What the framework's own complaints mean, by their status. */
const REFUSAL_BY_STATUS: Readonly<Record<number, Refusal>> = {
  400: refuse(
    'invalid-input',
    'The request could not be read. Its address or its JSON is malformed.',
  ),
  404: refuse('not-found', 'There is nothing at this address.'),
  413: refuse('too-large', 'The request is too large: the limit is 16 KB.'),
  429: refuse('too-many-requests', 'Too many requests. Wait a minute and try again.'),
};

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

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  const fromExpress = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  const status = error instanceof HttpException ? error.getStatus() : fromExpress;
  if (status < 500)
    return REFUSAL_BY_STATUS[status] ?? refuse('invalid-input', 'Send JSON in UTF-8.');
  return refusalAfter('a request', error);
}

/** Gives every failed request the body `{ code, message }`. */
@Catch()
export class RefusalFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const refusal = refusalFor(error);
    const { code, message } = refusal;
    const status = [STOPPING, OUTAGE].includes(refusal) ? 503 : (STATUS_BY_CODE[code] ?? 400);
    host.switchToHttp().getResponse<Response>().status(status).type('json').json({ code, message });
  }
}
