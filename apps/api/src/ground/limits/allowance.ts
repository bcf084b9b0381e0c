/**
 * So many tries at once, which come back one at a time. All that is stored of it is `fullAt`,
 * the time by which every one will be back.
 */
export class Allowance {
  constructor(
    private readonly atOnce: number,
    private readonly oneBackEveryMs: number,
  ) {}

  /** Until there is a try to be had: 0 if there is one now. */
  waitMs(fullAt: number, now: number): number {
    return Math.max(0, fullAt - now - (this.atOnce - 1) * this.oneBackEveryMs);
  }

  /** What `fullAt` becomes by one more try. */
  afterTry(fullAt: number, now: number): number {
    return Math.max(fullAt, now) + this.oneBackEveryMs;
  }
}
