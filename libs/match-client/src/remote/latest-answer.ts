import type { Result } from '@battleship/engine';
import {
  auditTime,
  defer,
  EMPTY,
  expand,
  mergeMap,
  of,
  switchMap,
  timer,
  type OperatorFunction,
} from 'rxjs';

const RETRY_MS = 3000;
/** The refusals after which the same request may succeed. */
const PASSING = ['unreachable', 'server-fault', 'too-many-requests'];

/**
 * Asks the server at each prompt, and goes on asking while it is away. Prompts that come together
 * make one request, and an answer that a later prompt has overtaken is dropped.
 */
export function latestAnswer<T>(ask: () => Promise<Result<T>>): OperatorFunction<unknown, T> {
  const replies = defer(ask).pipe(
    expand((reply) =>
      !reply.ok && PASSING.includes(reply.code) ? timer(RETRY_MS).pipe(switchMap(ask)) : EMPTY,
    ),
  );
  return (prompts) =>
    prompts.pipe(
      auditTime(0),
      switchMap(() => replies),
      mergeMap((reply) => (reply.ok ? of(reply.value) : EMPTY)),
    );
}
