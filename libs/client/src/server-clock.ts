/** Further apart than this, the device's two clocks disagree by more than their rounding. */
const DISAGREEMENT_MS = 1000;

/**
 * The server's time, carried forward by the device's monotonic clock, which nobody can set. That one
 * may stand still while the device sleeps, and the wall clock does not, so when they part it asks again.
 */
export class ServerClock {
  private told = Date.now();
  private toldAt = performance.now();
  private wallAhead = Date.now() - performance.now();

  constructor(private readonly askAgain: () => void) {}

  now(): number {
    const wallAhead = Date.now() - performance.now();
    if (Math.abs(wallAhead - this.wallAhead) > DISAGREEMENT_MS) {
      this.wallAhead = wallAhead;
      this.askAgain();
    }
    return Math.round(this.told + performance.now() - this.toldAt);
  }

  set(time: number): void {
    [this.told, this.toldAt] = [time, performance.now()];
  }

  /** For the time of something that has happened, perhaps a while ago. */
  noEarlierThan(time: number): void {
    if (time > this.now()) this.set(time);
  }
}
