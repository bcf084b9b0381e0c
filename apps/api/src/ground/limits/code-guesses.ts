import {
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { Request } from 'express';
import { dematerialize, firstValueFrom, materialize, of, type Observable } from 'rxjs';
import { Refused, valueOrThrow } from '../refusals';
import { WrongGuesses } from './wrong-guesses';

const hasCode = (input: unknown): boolean =>
  typeof input === 'object' && input !== null && 'code' in input;

/** Any request with a `code` in its path or body may be a guess at a room's, so no route can forget. */
@Injectable()
export class CodeGuesses implements NestInterceptor {
  constructor(private readonly guesses: WrongGuesses) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    if (context.getType() !== 'http') return next.handle();
    const request = context.switchToHttp().getRequest<Request>();
    if (!hasCode(request.params) && !hasCode(request.body)) return next.handle();
    const outcome = await this.guesses.attempt(
      request.method === 'GET' ? 'room code to look up' : 'room code to join',
      request.ip ?? '',
      () => firstValueFrom(next.handle().pipe(materialize())),
      (told) =>
        told.kind === 'E' &&
        told.error instanceof Refused &&
        told.error.refusal.code === 'no-such-code',
    );
    return of(valueOrThrow(outcome)).pipe(dematerialize());
  }
}
