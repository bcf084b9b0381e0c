import type { Board } from './board';

const STEPS_IN_A_TURN = 100;
/** Past this many it is a plain depth-first search, which adds at most one board for each ship. */
const MOST_WAITING = 4000;

/**
 * The boards that are still to be searched. The newest comes first, but one bad early guess could then
 * hold the search for hours. So after a turn that found less than the usual, it goes on with the oldest.
 * No work is lost or done twice by that.
 */
export class Agenda {
  private readonly waiting: Board[];
  private steps = 0;
  private solutionsBeforeTurn = 0;

  constructor(first: Board) {
    this.waiting = [first];
  }

  add(board: Board): void {
    this.waiting.push(board);
  }

  /** It is told how many solutions have been found so far. */
  next(solutions: number): Board | undefined {
    if (++this.steps % STEPS_IN_A_TURN !== 0) return this.waiting.pop();
    const found = solutions - this.solutionsBeforeTurn;
    this.solutionsBeforeTurn = solutions;
    const wasPoor = found / STEPS_IN_A_TURN <= solutions / this.steps;
    return wasPoor && this.waiting.length < MOST_WAITING
      ? this.waiting.shift()
      : this.waiting.pop();
  }
}
