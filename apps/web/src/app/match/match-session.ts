import { computed, DestroyRef, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { takeUntilDestroyed, toObservable, toSignal } from '@angular/core/rxjs-interop';
import { SocketClient } from '@battleship/client';
import type { CommandAcknowledgement, NamedCaptain, Signal } from '@battleship/contracts';
import {
  MatchLog,
  Series,
  type Captain,
  type CaptainCommand,
  type MatchEvent,
  type WordedRefusal,
  type Seat,
  type Square,
  type Viewer,
} from '@battleship/engine';
import { fetched } from '@battleship/ui';
import { Subject, Subscription, switchMap, type Observable } from 'rxjs';
import { Account } from '../account/account';
import { Settings } from '../settings/settings';
import { TurnAlerts } from '../settings/turn-alerts';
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
  private readonly role = signal<'onlooker' | undefined>(undefined);
  private subscription = Subscription.EMPTY;

  readonly matchId = signal('');
  readonly connection = toSignal(this.socket.state$, { requireSync: true });
  readonly live = signal(MatchLog.EMPTY);
  readonly shown = signal(MatchLog.EMPTY);
  /** Why the match cannot be watched. */
  readonly refusal = signal<WordedRefusal | null>(null);
  /** `undefined` until it is known who is signed in. */
  readonly viewer = computed<Viewer | undefined>(() => {
    const player = this.account.player();
    if (this.role() === 'onlooker') return 'onlooker';
    return player === undefined ? undefined : this.live().match.viewerFor(player?.id ?? null);
  });

  /** The seats whose people are connected to this match. */
  readonly connected = signal<readonly Seat[]>([]);
  readonly signals$ = toObservable(this.matchId).pipe(switchMap((id) => this.socket.signals(id)));
  readonly aims$ = toObservable(this.matchId).pipe(switchMap((id) => this.socket.aims(id)));

  readonly room = fetched(
    () => this.matchId() || undefined,
    (id) => this.account.http.room(id),
  );
  /** How to call others to this match, for those who may. */
  readonly invitation = computed(() => {
    const room = this.room.value();
    if (!room?.code) return null;
    const place = `${room.origin ?? location.origin}/join`;
    return {
      code: room.code,
      link: `${place}/${room.code}`,
      place: place.replace(/^http:\/\//, ''),
    };
  });

  /** Events at the moment that they are shown. */
  readonly happenings$: Observable<readonly MatchEvent[]> = this.happenings;

  private readonly isRematch = computed(() => this.live().match.previousId !== null);
  private readonly earlier = fetched(
    () => (this.isRematch() ? this.matchId() : undefined),
    (id) => this.account.http.earlierMatches(id),
  );
  readonly partyWins = computed(() => this.earlier.value()?.wins ?? []);

  /** The score so far, this match included once it is shown to be over. `null` until it is known. */
  readonly series = computed(() => {
    const { bestOf, outcome } = this.shown().match;
    const earlier = this.earlier.value();
    if (this.isRematch() && !earlier) return null;
    const before = Series.after(earlier?.winners ?? [], bestOf);
    return before.withWin(outcome?.counts ? outcome.winner : null);
  });

  constructor() {
    // Each connection reads the cookie afresh, and another tab may have changed it.
    this.socket.state$.subscribe((state) => {
      if (state === 'connected') this.account.identify();
    });
    // Names and ratings are not in the log, so they are asked for again when they may have changed.
    const seating = computed(() => {
      const { captains, requests, outcome } = this.live().match;
      const occupants = captains.map(({ occupant }) => occupant);
      return JSON.stringify([occupants, requests, outcome, this.connected()]);
    });
    const holders = computed(() =>
      this.live()
        .match.captains.map(({ heldSince }) => heldSince)
        .join(),
    );
    effect(() => {
      holders();
      untracked(() => this.live().match.policy.rematch === 'next-round' && this.earlier.reload());
    });
    effect(() => {
      seating();
      if (this.connection() === 'connected') untracked(() => this.room.reload());
    });
    const alerts = inject(TurnAlerts);
    this.socket
      .news()
      .pipe(takeUntilDestroyed())
      .subscribe(({ matchId, yourTurn }) => {
        if (yourTurn) alerts.call(matchId);
      });
    inject(DestroyRef).onDestroy(() => {
      this.subscription.unsubscribe();
      this.socket.close();
      this.happenings.complete();
      this.pacer.skip();
    });
  }

  open(matchId: string, as?: 'onlooker'): void {
    this.subscription.unsubscribe();
    this.matchId.set(matchId);
    this.role.set(as);
    this.refusal.set(null);
    this.connected.set([]);
    this.receive(MatchLog.EMPTY);
    this.subscription = this.socket
      .presence(matchId)
      .subscribe((seats) => this.connected.set(seats));
    this.subscription.add(
      this.socket.watch(matchId, as).subscribe((update) => {
        if (update.ok) this.receive(update.value);
        else this.refusal.set(update);
      }),
    );
  }

  /** A captain with their name, once that is known. */
  named({ seat, ai, isBot: bot }: Captain): NamedCaptain {
    const known = this.room.value()?.captains.find((captain) => captain.seat === seat);
    return { seat, ai, bot, player: ai ? null : (known?.player ?? null) };
  }

  serverTime(): number {
    return this.socket.serverTime();
  }

  /** Shows a party where this captain is aiming. */
  aim(target: Seat, square: Square | null): void {
    if (this.live().match.policy.aim === 'shown') this.socket.aim(this.matchId(), target, square);
  }

  signal(signal: Signal): void {
    void this.socket.signal(this.matchId(), signal);
  }

  /** It may arrive long after, over a bad link, so it says what it was aimed at. */
  send(command: CaptainCommand): Promise<CommandAcknowledgement> {
    return this.socket.send(this.matchId(), { seen: this.live().version, ...command });
  }

  skipAhead(): void {
    this.pacer.skip();
  }

  private receive(log: MatchLog): void {
    this.live.set(log);
    this.pacer.follow(log);
  }
}
