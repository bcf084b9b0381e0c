import { isSetback, RETRY_MS } from '@battleship/contracts/plain';
import type { Result } from '@battleship/engine';
import { defer, repeat, takeWhile, type Observable } from 'rxjs';

/** Every reply to a request that is made again after each setback. */
export function untilAnswered<T>(ask: () => Promise<Result<T>>): Observable<Result<T>> {
  return defer(ask).pipe(
    repeat({ delay: RETRY_MS }),
    takeWhile((reply) => isSetback(reply), true),
  );
}
