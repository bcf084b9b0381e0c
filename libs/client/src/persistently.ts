import { isSetback } from '@battleship/contracts/plain';
import type { WordedRefusal } from '@battleship/engine';
import { defer, first, firstValueFrom, repeat, type Observable } from 'rxjs';

const RETRY_MS = 1000;

type Reply = { readonly ok: true } | WordedRefusal;

const isAnswer = (reply: Reply): boolean => reply.ok || !isSetback(reply);

/** The first reply that is no setback. Unsubscribing gives up. */
export function answerTo<T extends Reply>(request: () => Promise<T>): Observable<T> {
  return defer(request).pipe(
    repeat({ delay: RETRY_MS }),
    first((reply) => isAnswer(reply)),
  );
}

/** Makes a request again each second for as long as the server is out of reach, failing or too busy. */
export function persistently<T extends Reply>(request: () => Promise<T>): Promise<T> {
  return firstValueFrom(answerTo(request));
}
