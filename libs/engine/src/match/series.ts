import type { Seat } from '../log/events';

export const SERIES_LENGTHS = [3, 5] as const;
export type BestOf = (typeof SERIES_LENGTHS)[number];

/** The score over a chain of rematches. A best-of starts again from nothing once it has been won. */
export class Series {
  private constructor(
    readonly bestOf: BestOf | null,
    /** Who won each match that has counted so far. */
    private readonly winners: readonly Seat[],
  ) {}

  /** The score that a match begins with, after earlier ones with these winners. */
  static after(winners: readonly (Seat | null)[], bestOf: BestOf | null): Series {
    const fresh = new Series(bestOf, []);
    return winners.reduce((series, winner) => {
      const next = series.withWin(winner);
      return next.champion === null ? next : fresh;
    }, fresh);
  }

  get played(): number {
    return this.winners.length;
  }

  get champion(): Seat | null {
    const { bestOf, winners } = this;
    return winners.find((seat) => bestOf !== null && this.winsOf(seat) > bestOf / 2) ?? null;
  }

  winsOf(seat: Seat): number {
    return this.winners.filter((winner) => winner === seat).length;
  }

  withWin(winner: Seat | null): Series {
    return winner === null ? this : new Series(this.bestOf, [...this.winners, winner]);
  }
}
