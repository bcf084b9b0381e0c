import { LiveAnnouncer } from '@angular/cdk/a11y';
import { Dialog } from '@angular/cdk/dialog';
import {
  ChangeDetectorRef,
  computed,
  effect,
  inject,
  linkedSignal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Seat } from '@battleship/engine';
import { volleyInWords } from '@battleship/match-client';
import { filter, fromEvent, merge } from 'rxjs';
import { MatchSession } from '../match/match-session';
import { Settings } from '../settings/settings';
import { awaitedIn, nextUp, shotsAt, type NextUp } from './next-up';

/** How long a captain sees what their last shot did, at each pace. */
const LAST_LOOK_MS = { relaxed: 2400, quick: 1600, instant: 1000 } as const;

/**
 * Who holds the device. The page has one connection to the match: as that captain, or between captains
 * as an onlooker. So what it must not show, it has not been told. Who held it last is never stored.
 */
export class Holder {
  private readonly session = inject(MatchSession);
  private readonly announcer = inject(LiveAnnouncer);
  private readonly dialog = inject(Dialog);

  /** `null` while the device is being handed over. */
  readonly seat = computed(() => {
    const viewer = this.session.viewer();
    return typeof viewer === 'number' ? viewer : null;
  });

  /** It outlasts a change of connection, so that the hand-over screen comes at once. */
  readonly next = linkedSignal<{ id: string; next: NextUp | null }, NextUp | null>({
    source: () => ({
      id: this.session.matchId(),
      next: nextUp(this.session.shown(), (captain) => this.session.named(captain)),
    }),
    computation: ({ id, next }, before) => next ?? (before?.source.id === id ? before.value : null),
  });

  constructor() {
    const settings = inject(Settings).current;
    const isDone = computed(() => {
      const awaited = awaitedIn(this.session.shown().match);
      return this.seat() !== null && awaited !== null && awaited !== this.seat();
    });
    effect((onCleanup) => {
      if (!isDone()) return;
      const { hasFired } = untracked(this.session.shown).match;
      const wait = hasFired ? LAST_LOOK_MS[untracked(settings).pace] : 0;
      const timer = setTimeout(() => this.hide(), wait);
      onCleanup(() => clearTimeout(timer));
    });

    const isLooking = computed(() => this.seat() !== null && this.session.shown().version > 0);
    effect(() => {
      if (isLooking()) untracked(() => this.tellOfShots());
    });

    // Anybody may be holding it when the page comes back. It is redrawn at once, because a browser
    // keeps the page as it stands for Back, and a phone shows it among its open apps.
    const page = inject(ChangeDetectorRef);
    merge(
      fromEvent(window, 'pagehide'),
      fromEvent(document, 'visibilitychange').pipe(filter(() => document.hidden)),
    )
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        this.hide();
        page.detectChanges();
      });
  }

  /** Starts on the hand-over screen, however the match was come to. */
  open(id: string): void {
    this.session.open(id, 'onlooker');
    this.dialog.closeAll();
    // Unlike `clear`, this also withdraws an announcement that is about to be made.
    void this.announcer.announce('');
  }

  show(seat: Seat): void {
    this.session.open(this.session.matchId(), seat);
  }

  hide(): void {
    if (this.seat() === null || this.session.live().match.outcome) return;
    // So that `next` knows whose turn has come, even in the middle of a salvo.
    this.session.skipAhead();
    this.next();
    this.open(this.session.matchId());
  }

  private tellOfShots(): void {
    const seat = this.seat();
    const volley = seat === null ? undefined : shotsAt(seat, this.session.shown());
    if (volley) void this.announcer.announce(volleyInWords(volley));
  }
}
