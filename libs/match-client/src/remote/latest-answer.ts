import { isSetback, RETRY_MS } from '@battleship/contracts/plain';
import type { Result } from '@battleship/engine';
import {
  defer,
  filter,
  map,
  repeat,
  switchMap,
  takeWhile,
  timer,
  type OperatorFunction,
} from 'rxjs';

/**
 * Asks the server at each prompt, and goes on asking while it is away. Prompts that come together
 * make one request, and an answer that a later prompt has overtaken is dropped.
 */
export function latestAnswer<T>(ask: () => Promise<Result<T>>): OperatorFunction<unknown, T> {
  const answer = defer(ask).pipe(
    repeat({ delay: RETRY_MS }),
    takeWhile((reply) => isSetback(reply), true),
    filter((reply) => reply.ok),
    map(({ value }) => value),
  );
  return switchMap(() => timer(0).pipe(switchMap(() => answer)));
}
