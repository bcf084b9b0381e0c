import { computed, DestroyRef, inject, Injectable, resource, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { SocketClient } from '@battleship/client';
import type { CommandAcknowledgement } from '@battleship/contracts';
import {
  MatchLog,
  Series,
  type CaptainCommand,
  type MatchEvent,
  type Refusal,
  type Viewer,
} from '@battleship/engine';
import {
  defer,
  EMPTY,
  repeat,
  Subject,
  Subscription,
  switchMap,
  takeWhile,
  type Observable,
} from 'rxjs';
import { Account } from '../account/account';
import { Settings } from '../settings/settings';
import { Pacer } from './pacer';

const PAUSE_FACTORS = { relaxed: 1, quick: 0.4, instant: 0 };

/** The match on this page: its connection, what the server has said, and what is shown so far. */
@Injectable()
export class MatchSession {
  private readonly account = inject(Account);
  private readonly socket = new SocketClient();
  private readonly settings = inject(Settings).current;
  private readonly happenings = new Subject<readonly MatchEvent[]>();
  private readonly pacer = new Pacer(
    (log, news) => {
      this.shown.set(log);
      if (news.length > 0) this.happenings.next(news);
    },
    () => PAUSE_FACTORS[this.settings().pace],
  );
  private readonly matchId = signal('');
  private subscription = Subscription.EMPTY;

  readonly connection = toSignal(this.socket.state$, { requireSync: true });
  readonly live = signal(MatchLog.EMPTY);
  readonly shown = signal(MatchLog.EMPTY);
  /** Why the match cannot be watched. */
  readonly refusal = signal<Refusal | null>(null);
  /** `undefined` until it is known who is signed in. */
  readonly viewer = computed<Viewer | undefined>(() => {
    const player = this.account.player();
    return player === undefined ? undefined : this.live().match.viewerFor(player?.id ?? null);
  });

  /** Events at the moment that they are shown. */
  readonly happenings$: Observable<readonly MatchEvent[]> = this.happenings;

  private readonly isRematch = computed(() => this.live().match.previousId !== null);
  private readonly earlier = resource({
    // Asked again after a lost connection, in case that lost the answer too.
    params: () =>
      this.isRematch() && this.connection() === 'connected' ? this.matchId() : undefined,
    loader: ({ params }) => this.account.http.earlierMatches(params),
  });

  /** The score so far, this match included once it is shown to be over. `null` until it is known. */
  readonly series = computed(() => {
    const { bestOf, outcome } = this.shown().match;
    const earlier = this.earlier.value();
    if (this.isRematch() && !earlier?.ok) return null;
    const before = Series.after(earlier?.ok ? earlier.value.winners : [], bestOf);
    return before.withWin(outcome?.counts ? outcome.winner : null);
  });

  constructor() {
    // Each connection reads the cookie afresh, and another tab may have changed it.
    const untilAnswered = defer(() => this.account.refresh()).pipe(
      repeat({ delay: 2000 }),
      takeWhile((me) => !me.ok && me.code !== 'not-signed-in'),
    );
    this.socket.state$
      .pipe(switchMap((state) => (state === 'connected' ? untilAnswered : EMPTY)))
      .subscribe();
    inject(DestroyRef).onDestroy(() => {
      this.subscription.unsubscribe();
      this.socket.close();
      this.happenings.complete();
      this.pacer.skip();
    });
  }

  open(matchId: string): void {
    this.subscription.unsubscribe();
    this.matchId.set(matchId);
    this.refusal.set(null);
    this.receive(MatchLog.EMPTY);
    this.subscription = this.socket.watch(matchId).subscribe((update) => {
      if (update.ok) this.receive(update.value);
      else this.refusal.set(update);
    });
  }

  send(command: CaptainCommand): Promise<CommandAcknowledgement> {
    return this.socket.send(this.matchId(), command);
  }

  skipAhead(): void {
    this.pacer.skip();
  }

  private receive(log: MatchLog): void {
    this.live.set(log);
    this.pacer.follow(log, this.viewer() ?? 'onlooker');
  }
}
