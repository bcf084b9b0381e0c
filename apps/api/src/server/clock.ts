export const DAY_MS = 24 * 60 * 60 * 1000;

/** The time, and timers by it. Tests put one of their own in its place. */
export class Clock {
  now(): number {
    return Date.now();
  }

  /** Calls back at that time, or soon if it has passed. Returns a function that cancels. */
  at(time: number, callback: () => void): () => void {
    const timer = setTimeout(callback, Math.max(0, time - this.now()));
    return () => clearTimeout(timer);
  }
}
