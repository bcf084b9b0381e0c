import type { Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { ReviewReply } from '@battleship/contracts';
import { isSetback } from '@battleship/contracts/plain';
import type { Result } from '@battleship/engine';
import { EMPTY, repeat, startWith, switchMap, takeWhile } from 'rxjs';
import { untilAnswered } from './until-answered';

const ASK_AGAIN_MS = 250;

/** A finished match's review, asked for again for as long as the reply is only its progress. */
export function reviewOf(
  matchId: Signal<string | undefined>,
  ask: (matchId: string) => Promise<Result<ReviewReply>>,
): Signal<Result<ReviewReply> | undefined> {
  return toSignal(
    toObservable(matchId).pipe(
      switchMap((id) =>
        (id === undefined
          ? EMPTY
          : untilAnswered(() => ask(id)).pipe(repeat({ delay: ASK_AGAIN_MS }))
        ).pipe(
          takeWhile((reply) => (reply.ok ? 'progress' in reply.value : isSetback(reply)), true),
          startWith(undefined),
        ),
      ),
    ),
  );
}
