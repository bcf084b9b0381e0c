import { Clock } from '../src/ground/clock';

/** Stands still until a test moves it. */
export class TestClock extends Clock {
  private time = 1_800_000_000_000;
  private readonly timers = new Set<{ time: number; callback: () => void }>();

  override now() {
    return this.time;
  }

  override at(time, callback) {
    const timer = { time, callback };
    this.timers.add(timer);
    if (time <= this.time) setImmediate(() => this.advance(0));
    return () => void this.timers.delete(timer);
  }

  /** Time passes while the process does not run. */
  freeze(seconds) {
    this.time += seconds * 1000;
    this.gaps.next();
    this.advance(0);
  }

  advance(seconds) {
    this.time += seconds * 1000;
    for (const timer of [...this.timers]) {
      if (timer.time <= this.time && this.timers.delete(timer)) timer.callback();
    }
  }
}
