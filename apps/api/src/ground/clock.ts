import { Subject, type Observable } from 'rxjs';

export const DAY_MS = 24 * 60 * 60 * 1000;

const READ_EVERY_MS = 250;
const SHORTEST_GAP_MS = 1500;
/** While it is ahead of the wall clock it runs this much of full speed, and so comes back to it. */
const SLOWED = 0.999;

/**
 * The time, and timers by it. Tests put one of their own in its place.
 *
 * It never goes back, so the difference of two readings is a duration: when the wall clock is set
 * back, it goes on by the monotonic one. It does follow the wall clock forward, since the monotonic
 * one stands still while a machine sleeps.
 */
export class Clock {
  protected readonly gaps = new Subject<void>();
  private latest = Date.now();
  private readAt = performance.now();

  /**
   * Time has passed without this process: it was stopped or asleep, or the wall clock was set forward.
   * This is told before the first reading after it is given, so nothing can act on that one unwarned.
   */
  readonly gaps$: Observable<void> = this.gaps;

  now(): number {
    const [before, readAt] = [this.latest, performance.now()];
    this.latest = Math.max(Date.now(), before + SLOWED * Math.max(0, readAt - this.readAt));
    this.readAt = readAt;
    if (this.latest - before > SHORTEST_GAP_MS) this.gaps.next();
    return Math.floor(this.latest);
  }

  /** Reads the time often enough for only a real gap to look like one, until told to stop. */
  keepWatch(): () => void {
    const timer = setInterval(() => this.now(), READ_EVERY_MS);
    return () => clearInterval(timer);
  }

  /** Calls back at that time, or soon if it has passed. Returns a function that cancels. */
  at(time: number, callback: () => void): () => void {
    const timer = setTimeout(callback, Math.max(0, time - this.now()));
    return () => clearTimeout(timer);
  }
}
