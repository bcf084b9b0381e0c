import { createHistogram, type RecordableHistogram } from 'node:perf_hooks';
import type { ShotDelay } from '@battleship/contracts';

const MINUTE_MS = 60_000;
const WINDOW_MINUTES = 15;
const SLOW_MS = 500;

/** It takes whole numbers, so it is given microseconds. Two figures keep it within 1%, and small. */
const newHistogram = (): RecordableHistogram => createHistogram({ figures: 2 });
const minuteOf = (time: number): number => Math.floor(time / MINUTE_MS);

/** How long recent shots took. Its size is the same however many there are. */
export class ShotDelays {
  private readonly minutes = new Map<number, { times: RecordableHistogram; slow: number }>();

  add(milliseconds: number, now: number): void {
    let minute = this.minutes.get(minuteOf(now));
    if (!minute) {
      this.forgetOld(now);
      this.minutes.set(minuteOf(now), (minute = { times: newHistogram(), slow: 0 }));
    }
    minute.times.record(Math.max(1, Math.round(milliseconds * 1000)));
    if (milliseconds > SLOW_MS) minute.slow++;
  }

  summary(now: number): ShotDelay | null {
    this.forgetOld(now);
    if (this.minutes.size === 0) return null;
    const all = newHistogram();
    let slow = 0;
    for (const minute of this.minutes.values()) {
      all.add(minute.times);
      slow += minute.slow;
    }
    return {
      count: all.count,
      slow,
      p50Ms: all.percentile(50) / 1000,
      p99Ms: all.percentile(99) / 1000,
    };
  }

  private forgetOld(now: number): void {
    for (const minute of this.minutes.keys())
      if (minute <= minuteOf(now) - WINDOW_MINUTES) this.minutes.delete(minute);
  }
}
