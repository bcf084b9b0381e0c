import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { SocketClient } from '@battleship/client';
import { QUEUES, type Queue, type Result, type WordedRefusal } from '@battleship/engine';
import { quickText } from '@battleship/words';
import { fromEvent, map, type Subscription } from 'rxjs';
import * as z from 'zod/mini';
import { Account } from '../account/account';
import { PlayerSocket } from '../account/player-socket';
import { Remembered } from '../remembered';
import { TurnAlerts } from '../settings/turn-alerts';

/** A tab that comes back later than this has been restored, not reloaded, and nobody expects a search. */
const RELOADED_WITHIN_MS = 60_000;

interface Wish {
  readonly playerId: string;
  readonly queue: Queue;
  readonly since: number;
}

export type SearchState = Wish &
  (
    | { readonly step: 'searching' }
    | { readonly step: 'found'; readonly matchId: string }
    /** The match was aborted because they did not answer the offer. */
    | { readonly step: 'missed' }
    | { readonly step: 'refused'; readonly refusal: WordedRefusal }
  );

const beforeReload = new Remembered(
  'sessionStorage',
  'battleship.search',
  z.nullable(
    z.object({
      playerId: z.string(),
      queue: z.enum(QUEUES),
      since: z.number(),
      leftAt: z.number(),
    }),
  ),
);

/** One who had a rival searches again too: the server tells them of that match, if it still waits. */
function restored(): SearchState | null {
  const saved = beforeReload.read();
  beforeReload.write(null);
  if (!saved || Date.now() - saved.leftAt > RELOADED_WITHIN_MS) return null;
  const { playerId, queue, since } = saved;
  return { step: 'searching', playerId, queue, since };
}

/** This tab's search for a quick match, which goes on from page to page. */
@Injectable({ providedIn: 'root' })
export class Search {
  private readonly account = inject(Account);
  private readonly alerts = inject(TurnAlerts);
  private readonly socket = inject(PlayerSocket).current;
  private readonly current = signal(restored());
  private readonly isHidden = toSignal(
    fromEvent(document, 'visibilitychange').pipe(map(() => document.hidden)),
    { initialValue: document.hidden },
  );

  /** `null` while there is no search. One that was somebody else's is none. */
  readonly state = computed(() => {
    const state = this.current();
    return state?.playerId === this.account.player()?.id ? state : null;
  });
  /** The Quick match page is open, which shows the search itself and goes straight to a match. */
  readonly isOnItsPage = signal(false);
  readonly isOffline = signal(false);

  /** An offer that nobody can notice would keep a rival waiting, and count against this player. */
  private readonly queueToWaitIn = computed(() => {
    const state = this.state();
    const isUnnoticed = this.isHidden() && !this.isOnItsPage() && this.alerts.state() !== 'on';
    return state?.step === 'searching' && !isUnnoticed ? state.queue : null;
  });

  constructor() {
    effect((onCleanup) => {
      const [socket, queue] = [this.socket(), this.queueToWaitIn()];
      if (!socket || !queue) return;
      const seeking = untracked(() => this.seek(socket, queue));
      onCleanup(() => seeking.unsubscribe());
    });
    // So that it does not come back with its player.
    effect(() => {
      if (this.account.player() !== undefined && !this.state()) this.end();
    });
    addEventListener('pagehide', () => {
      const state = this.current();
      const isOn = state?.step === 'searching' || state?.step === 'found';
      beforeReload.write(isOn ? { ...state, leftAt: Date.now() } : null);
    });
  }

  /** One that is on in this queue already goes on, and a rival who has been found is kept. */
  start(playerId: string, queue: Queue): void {
    const state = this.state();
    if (state?.step === 'found' || (state?.step === 'searching' && state.queue === queue)) return;
    this.current.set({ step: 'searching', playerId, queue, since: Date.now() });
  }

  end(): void {
    this.current.set(null);
  }

  /** The match that was offered has been aborted. If that was the rival's doing, the search goes on. */
  lapse(wasMissed: boolean): void {
    this.current.update((state) => state && { ...state, step: wasMissed ? 'missed' : 'searching' });
  }

  private seek(socket: SocketClient, queue: Queue): Subscription {
    const link = socket.state$.subscribe((state) => this.isOffline.set(state === 'reconnecting'));
    link.add(socket.seek(queue).subscribe((paired) => this.conclude(paired)));
    return link;
  }

  private conclude(paired: Result<string>): void {
    const state = this.state();
    if (state?.step !== 'searching') return;
    if (paired.ok) {
      this.current.set({ ...state, step: 'found', matchId: paired.value });
      this.alerts.call(paired.value, quickText('rivalFound'));
    } else {
      this.current.set({ ...state, step: 'refused', refusal: paired });
    }
  }
}
