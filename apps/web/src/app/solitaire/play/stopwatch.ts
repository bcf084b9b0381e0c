import { DestroyRef, effect, inject, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge } from 'rxjs';

/** Where a stopwatch's time is kept between its runs. */
export interface TimeKeeper {
  readonly isWanted: () => boolean;
  readonly keptMs: () => number;
  readonly keep: (ms: number) => void;
}

/** Runs while it is wanted and the tab is in sight. Make it where `inject` can be called. */
export class Stopwatch {
  /** What the monotonic clock read when this would have read nothing, or `null` while it stands. */
  private zero: number | null = null;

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
    inject(DestroyRef).onDestroy(() => this.stop());
  }

  /** Another tab may have kept a later time. */
  read(): number {
    const own = this.zero === null ? 0 : Math.round(performance.now() - this.zero);
    return Math.max(own, this.keeper.keptMs());
  }

  private start(): void {
    this.zero ??= performance.now() - this.keeper.keptMs();
  }

  private stop(): void {
    if (this.zero === null) return;
    this.keeper.keep(this.read());
    this.zero = null;
  }
}
