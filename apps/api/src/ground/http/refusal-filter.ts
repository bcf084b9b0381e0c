import { refuse, type Refusal } from '@battleship/engine';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Response } from 'express';
import { CAPACITY } from '../capacity';
import { languageOfReply } from '../languages';
import {
  OUTAGE,
  refusalAfter,
  Refused,
  STOPPING,
  TOO_MANY_REQUESTS,
  refusalBody,
} from '../refusals';
import type { Drain } from './drain';

/** Any other refusal is a 400. */
const STATUS_BY_CODE: Readonly<Record<string, number>> = {
  'not-signed-in': 401,
  'wrong-credentials': 401,
  'code-needed': 401,
  'wrong-code': 403,
  'two-step-required': 403,
  'foreign-origin': 403,
  'account-needed': 403,
  'not-for-bots': 403,
  'not-a-bot-seat': 403,
  'wrong-password': 403,
  banned: 403,
  'bot-banned': 403,
  'own-bot': 403,
  'not-allowed': 403,
  'wrong-members-code': 403,
  outranked: 403,
  'takes-no-challenges': 403,
  'own-match': 403,
  'own-report': 403,
  'own-record': 403,
  'hunt-not-over': 403,
  'not-found': 404,
  'no-such-report': 404,
  'no-such-player': 404,
  'no-such-session': 404,
  'no-such-match': 404,
  'no-such-code': 404,
  'no-such-drill': 404,
  'no-such-challenge': 404,
  'no-such-tournament': 404,
  'no-such-pairing': 404,
  'name-taken': 409,
  'other-player': 409,
  'match-full': 409,
  'room-locked': 409,
  'tournament-full': 409,
  'entry-closed': 409,
  'challenge-closed': 409,
  'already-accepted': 409,
  'in-a-duel': 409,
  'rival-busy': 409,
  'too-many-challenges': 409,
  'wrong-phase': 409,
  'not-finished': 409,
  'fleet-not-shown': 409,
  'last-admin': 409,
  'setting-changed': 409,
  'setting-fixed': 409,
  'nothing-to-do': 409,
  'match-damaged': 409,
  'too-many-blocks': 409,
  'too-many-follows': 409,
  'too-many-bots': 409,
  'too-many-layouts': 409,
  'too-many-matches': 409,
  'too-many-tournaments': 409,
  'tournament-damaged': 409,
  'cannot-start': 409,
  'too-large': 413,
  'too-many-requests': 429,
  'server-fault': 500,
};

/** What the framework's own complaints mean, by their status. */
const REFUSAL_BY_STATUS: Readonly<Record<number, Refusal>> = {
  400: refuse('invalid-input.malformed'),
  404: refuse('not-found'),
  429: TOO_MANY_REQUESTS,
};

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  const fromExpress = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  const status = error instanceof HttpException ? error.getStatus() : fromExpress;
  if (status === 413) {
    const limit = error instanceof Error && 'limit' in error ? Number(error.limit) : CAPACITY.bytes;
    return refuse('too-large', { kilobytes: limit / 1024 });
  }
  if (status < 500) return REFUSAL_BY_STATUS[status] ?? refuse('invalid-input.encoding');
  return refusalAfter('a request', error);
}

/** Gives every failed request the body `{ code, message }`. */
@Catch()
export class RefusalFilter implements ExceptionFilter {
  constructor(private readonly drain: Drain) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    // A stopping server does not wait for a request whose client has gone, which then finds the database closed.
    if (this.drain.isClosing && response.destroyed) return;
    const refusal = refusalFor(error);
    const status = [STOPPING, OUTAGE].includes(refusal)
      ? 503
      : (STATUS_BY_CODE[refusal.code] ?? 400);
    response
      .status(status)
      .type('json')
      .json(refusalBody(refusal, languageOfReply(response)));
  }
}
