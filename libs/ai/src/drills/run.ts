/** The rules of a timed run. Its clock runs through the pauses, so a wrong answer costs time too. */
export const RUN = {
  ms: 3 * 60_000,
  /** How long an answer stays on show. A wrong one's reason has to be read. */
  pauseMs: { right: 700, wrong: 3000 },
} as const;

export interface RunTally {
  readonly score: number;
  readonly right: number;
  readonly wrong: number;
}

export const NEW_TALLY: RunTally = { score: 0, right: 0, wrong: 0 };

/**
 * A point for a right answer, and one back for a wrong one. No generated drill gives a guess better
 * than even odds, so guessing gains nothing. That needs a score which can fall below nothing.
 */
export function tallied({ score, right, wrong }: RunTally, isRight: boolean): RunTally {
  return isRight
    ? { score: score + 1, right: right + 1, wrong }
    : { score: score - 1, right, wrong: wrong + 1 };
}
