import { computed, effect, signal } from '@angular/core';
import { NEW_TALLY, RUN, tallied, type Drill, type RunTally } from '@battleship/ai';
import type { Square } from '@battleship/engine';
import { Stopwatch } from '../../../stopwatch';
import { GeneratedDrills } from '../generated-drills';

const TICK_MS = 100;

export interface Mistake {
  readonly drill: Drill;
  readonly answer: Square;
}

/**
 * Three minutes of generated drills. Its clock runs only while one is on show, so a slow worker or a
 * hidden tab costs nothing. Make it where `inject` can be called.
 */
export class TimedRun {
  readonly drills = new GeneratedDrills();
  readonly isRunning = signal(false);
  readonly tally = signal(NEW_TALLY);
  readonly mistakes = signal<readonly Mistake[]>([]);
  /** The answer on show, and the clock's reading at which it goes. */
  private readonly pause = signal<{ readonly answer: Square; readonly endsAt: number } | null>(
    null,
  );
  private readonly elapsedMs = signal(0);
  private readonly isTimed = computed(() => this.isRunning() && this.drills.first() !== undefined);
  private keptMs = 0;
  private readonly stopwatch: Stopwatch = new Stopwatch({
    isWanted: this.isTimed,
    keptMs: () => this.keptMs,
    keep: () => (this.keptMs = this.stopwatch.read()),
  });

  readonly answer = computed(() => this.pause()?.answer ?? null);
  readonly secondsLeft = computed(() => Math.ceil(Math.max(0, RUN.ms - this.elapsedMs()) / 1000));

  constructor(private readonly onEnd: (tally: RunTally) => void) {
    effect((onCleanup) => {
      if (!this.isTimed()) return;
      const timer = setInterval(() => this.tick(), TICK_MS);
      onCleanup(() => clearInterval(timer));
    });
  }

  start(): void {
    this.keptMs = 0;
    this.elapsedMs.set(0);
    this.tally.set(NEW_TALLY);
    this.mistakes.set([]);
    this.isRunning.set(true);
  }

  take(answer: Square, isRight: boolean): void {
    // The time may have run out since the last tick.
    this.tick();
    const drill = this.drills.first();
    if (!this.isRunning() || !drill || this.pause()) return;
    this.tally.update((tally) => tallied(tally, isRight));
    if (!isRight) this.mistakes.update((mistakes) => [...mistakes, { drill, answer }]);
    this.pause.set({ answer, endsAt: this.elapsedMs() + RUN.pauseMs[isRight ? 'right' : 'wrong'] });
  }

  private tick(): void {
    if (!this.isRunning()) return;
    const now = this.stopwatch.read();
    this.elapsedMs.set(now);
    const isOver = now >= RUN.ms;
    if (isOver || now >= (this.pause()?.endsAt ?? Infinity)) {
      this.pause.set(null);
      this.drills.dropFirst();
    }
    if (!isOver) return;
    this.isRunning.set(false);
    this.onEnd(this.tally());
  }
}
