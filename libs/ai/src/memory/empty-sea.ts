import { Sector, type Rules } from '@battleship/engine';
import { readClues, type Clues } from '../odds/clues';
import { estimate } from '../odds/estimate';
import type { Estimate } from '../odds/estimator';
import { explain } from '../odds/explanations';
import type { Habit } from '../odds/habit';

/** What a habit makes of a sector before the first shot. */
export class EmptySea {
  readonly clues: Clues;

  constructor(readonly rules: Rules) {
    this.clues = readClues(Sector.empty(rules));
  }

  under(habit: Habit): Estimate {
    return estimate(this.clues, explain(this.clues, 1).found, habit);
  }
}
