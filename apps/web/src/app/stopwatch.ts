import { DestroyRef, effect, inject, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, interval, merge } from 'rxjs';

const LOOK_EVERY_MS = 1000;
/** A tab that is in sight is never left unrun for this long, unless its device sleeps. */
const ASLEEP_AFTER_MS = 30_000;

/** Where a stopwatch's time is kept between its runs. */
export interface TimeKeeper {
  readonly isWanted: () => boolean;
  readonly keptMs: () => number;
  /** Called just before it stops, while it can still be read. */
  readonly keep: () => void;
}

/** Runs while it is wanted, the tab is in sight and the device awake. Make it where `inject` can be called. */
export class Stopwatch {
  /** What the monotonic clock read when this would have read nothing, or `null` while it stands. */
  private zero: number | null = null;
  private lookedAt = 0;

  constructor(private readonly keeper: TimeKeeper) {
    const follow = (): void => {
      if (keeper.isWanted() && !document.hidden) this.start();
      else this.stop();
    };
    effect(() => {
      keeper.isWanted();
      untracked(follow);
    });
    // Not through a signal: a page that is being closed runs no more effects.
    merge(fromEvent(document, 'visibilitychange'), fromEvent(window, 'pageshow'))
      .pipe(takeUntilDestroyed())
      .subscribe(follow);
    fromEvent(window, 'pagehide')
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.stop());
    interval(LOOK_EVERY_MS)
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.look());
    inject(DestroyRef).onDestroy(() => this.stop());
  }

  /** Another tab may have kept a later time. */
  read(): number {
    const now = this.look();
    const own = this.zero === null ? 0 : Math.round(now - this.zero);
    return Math.max(own, this.keeper.keptMs());
  }

  /** Gives the clock's reading, and leaves out a sleep: some systems count one, and need not hide the tab first. */
  private look(): number {
    const now = performance.now();
    const gap = now - this.lookedAt;
    if (this.zero !== null && gap > ASLEEP_AFTER_MS) this.zero += gap;
    this.lookedAt = now;
    return now;
  }

  private start(): void {
    this.zero ??= this.look() - this.keeper.keptMs();
  }

  private stop(): void {
    if (this.zero === null) return;
    this.keeper.keep();
    this.zero = null;
  }
}
