import { inject, signal, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Lobby } from '@battleship/contracts';
import { problemIn } from '@battleship/ui';
import { defer, EMPTY, fromEvent, race, repeat, timer } from 'rxjs';
import { Account } from '../account/account';

export interface LiveLobby {
  /** `undefined` until the server has answered. */
  readonly value: Signal<Lobby | undefined>;
  /** Why the last request failed, or nothing. */
  readonly problem: Signal<string>;
}

/**
 * The lobby, asked for again and again while the tab is in view and the calling component lives. Each
 * request waits for the answer to the last, so that a slow server is asked less often.
 */
export function liveLobby(everyMs: number): LiveLobby {
  const { http } = inject(Account);
  const [value, problem] = [signal<Lobby | undefined>(undefined), signal('')];
  defer(() => (document.hidden ? EMPTY : http.call('GET lobby')))
    .pipe(
      repeat({ delay: () => race(timer(everyMs), fromEvent(document, 'visibilitychange')) }),
      takeUntilDestroyed(),
    )
    .subscribe((reply) => {
      problem.set(problemIn(reply));
      if (reply.ok) value.set(reply.value);
    });
  return { value, problem };
}
