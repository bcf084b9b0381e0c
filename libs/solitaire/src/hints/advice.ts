import type { Square } from '@battleship/engine';
import type { Step } from '../deduce/deduction';
import type { Level } from '../deduce/level';
import type { Line } from '../marks/line';
import type { Known } from '../marks/marks';

/** What a screen points at, to show why a step is true. */
export interface Grounds {
  readonly restsOn: readonly Square[];
  readonly lines: readonly Line[];
}

export interface Deduction extends Step, Grounds {
  readonly kind: 'deduction';
  readonly level: Level;
}

/** A mark to take back. */
export interface Mistake {
  readonly kind: 'mistake';
  readonly square: Square;
  /** What the player put there. */
  readonly mark: Known;
  /** How many more must be taken back. */
  readonly others: number;
  /** No solution has this mark. If false, the puzzle has several, and it only clashes with other marks. */
  readonly isCertain: boolean;
  /** What shows that it is wrong, if one easy step from the other marks does. */
  readonly because: Step | null;
}

/** A square from a solution, for a puzzle that was not generated here and on which the rules are stuck. */
export interface Reveal {
  readonly kind: 'reveal';
  readonly square: Square;
  readonly mark: Known;
  /** Whether the marks may fit other solutions too. */
  readonly isChoice: boolean;
}

/** What Hint has to say. It is `stopped` if the search that checks the marks ran out of time. */
export type Advice =
  | Deduction
  | Mistake
  | Reveal
  | { readonly kind: 'solved' }
  | { readonly kind: 'impossible' }
  | { readonly kind: 'stopped' };
