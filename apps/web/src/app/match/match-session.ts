import { computed, DestroyRef, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { siteAddress } from '@battleship/client/base';
import type { Acknowledgement, NamedCaptain } from '@battleship/contracts';
import {
  MatchLog,
  type Captain,
  type CaptainCommand,
  type MatchEvent,
  type Seat,
  type SuggestionChange,
  type Viewer,
} from '@battleship/engine';
import {
  invitationTo,
  Pacer,
  seriesSoFar,
  UNOPENED,
  type Gesture,
  type MatchConnection,
  type SeatGesture,
} from '@battleship/match-client';
import { currentLanguage } from '@battleship/words';
import { Subject, type Observable } from 'rxjs';
import { Account } from '../account/account';
import { MatchOnPage } from '../inbox/match-on-page';
import { Settings } from '../settings/settings';
import { MatchSource } from './match-source';
import { pausesFor } from './pauses';
import { ServerSource } from './server-source';

const NOBODY: readonly Seat[] = [];

/** The match on this page, as signals. `MatchState` says what each of them means. */
@Injectable()
export class MatchSession {
  private readonly account = inject(Account);
  private readonly onPage = inject(MatchOnPage);
  private readonly settings = inject(Settings).current;
  private readonly state = signal(UNOPENED);
  private readonly shownEvents = new Subject<readonly MatchEvent[]>();
  private readonly gestures = new Subject<SeatGesture>();
  private readonly pacer = new Pacer(
    (log, news) => {
      this.shown.set(log);
      if (news.length > 0) this.shownEvents.next(news);
    },
    () => pausesFor(this.settings().pace, this.live().match.rules.clockSeconds),
  );
  private opened?: MatchConnection;

  readonly source: MatchSource = inject(MatchSource, { optional: true }) ?? new ServerSource();
  readonly matchId = signal('');
  /** The log as it stands, on which input acts. */
  readonly live = computed(() => this.state().log);
  /** The log as far as it has been shown, which trails behind so that each shot can be seen. */
  readonly shown = signal(MatchLog.EMPTY);
  readonly link = computed(() => this.state().link);
  readonly failure = computed(() => this.state().failure);
  readonly connected = computed(() => this.state().connected ?? NOBODY);
  readonly room = computed(() => this.state().room);
  readonly earlier = computed(() => this.state().earlier);
  readonly suggestions = computed(() => this.state().suggestions);
  readonly invitation = computed(() => invitationTo({ room: this.room() }, siteAddress()));
  /** It takes this match in only once that is shown to be over. */
  readonly series = computed(() => seriesSoFar(this.shown().match, this.earlier()));
  /** `undefined` until it is known who is signed in. */
  readonly viewer = computed<Viewer | undefined>(() => {
    const [{ viewer, log }, player] = [this.state(), this.account.player()];
    return viewer ?? (player === undefined ? undefined : log.match.viewerFor(player?.id ?? null));
  });

  /** Events at the moment that they are shown. */
  readonly shownEvents$: Observable<readonly MatchEvent[]> = this.shownEvents;
  readonly gestures$: Observable<SeatGesture> = this.gestures;

  private readonly progress = computed(() => {
    const { version, phase, isSlow } = this.live().match;
    if (!this.failure() && (version === 0 || this.viewer() === undefined)) return 'opening';
    if (typeof this.viewer() !== 'number' || this.failure() || phase === 'lobby' || isSlow)
      return null;
    if (phase !== 'finished') return 'playing';
    return this.shown().match.phase === 'finished' ? 'over' : 'landing';
  });

  constructor() {
    effect(() => {
      if (this.onPage.id() === this.matchId()) this.onPage.progress.set(this.progress());
    });
    // A refusal is in the language that it was asked in.
    effect(() => {
      currentLanguage();
      untracked(() => this.failure() && this.opened?.refresh?.());
    });
    inject(DestroyRef).onDestroy(() => {
      this.opened?.close();
      if (this.onPage.id() === this.matchId()) {
        this.onPage.id.set(null);
        this.onPage.progress.set(null);
      }
      this.shownEvents.complete();
      this.pacer.skip();
    });
  }

  open(matchId: string, as?: Viewer): void {
    this.opened?.close();
    this.matchId.set(matchId);
    this.onPage.progress.set(null);
    this.onPage.id.set(as === 'onlooker' ? null : matchId);
    this.opened = this.source.connect(matchId, as);
    this.opened.subscribe((state) => {
      this.state.set(state);
      this.pacer.follow(state.log);
    });
    this.opened.onGesture((gesture) => this.gestures.next(gesture));
  }

  /** A captain with their name, once that is known. */
  named({ seat, ai, isBot: bot }: Captain): NamedCaptain {
    const known = this.room()?.captains.find((captain) => captain.seat === seat);
    return { seat, ai, bot, player: ai ? null : (known?.player ?? null) };
  }

  now(): number {
    return this.connection.now();
  }

  send(command: CaptainCommand): Promise<Acknowledgement> {
    return this.connection.send(command);
  }

  gesture(gesture: Gesture): void {
    this.connection.gesture(gesture);
  }

  suggest(change: SuggestionChange): void {
    this.connection.suggest?.(change);
  }

  reread(): void {
    this.connection.reread();
  }

  /** Gives the function that ends the rest. */
  rest(): (() => void) | undefined {
    return this.connection.rest?.();
  }

  skipAhead(): void {
    this.pacer.skip();
  }

  private get connection(): MatchConnection {
    if (!this.opened) throw new RangeError('No match has been opened.');
    return this.opened;
  }
}
