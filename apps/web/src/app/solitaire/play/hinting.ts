import { computed, DestroyRef, inject, signal } from '@angular/core';
import { sameSquare } from '@battleship/engine';
import { markAt, type Advice, type Marks } from '@battleship/solitaire/plain';
import { hintInWords } from '@battleship/solitaire/voice';
import { puzzleText } from '@battleship/words';
import { Subscription } from 'rxjs';
import type { Pointing } from '../grid/grid-view';
import { askWorker } from '../thinking/ask-worker';
import type { Attempt } from './attempt';

interface ShownHint {
  readonly words: () => string;
  readonly pointing: Pointing | null;
  /** The marks that it was given for. */
  readonly marks: Marks;
}

function pointingOf(advice: Advice): Pointing | null {
  const alone = { restsOn: [], lines: [] };
  switch (advice.kind) {
    case 'deduction':
      return advice;
    case 'mistake':
      return { ...alone, squares: [advice.square], mark: 'unknown' };
    case 'reveal':
      return { ...alone, squares: [advice.square], mark: advice.mark };
    default:
      return null;
  }
}

/** A hint stays while the player carries it out by hand, and goes once it is done or they mark elsewhere. */
function stillHolds({ pointing, marks: then }: ShownHint, now: Marks): boolean {
  const squares = pointing?.squares ?? [];
  const isAsItWas = now.every((line, row) =>
    line.every(
      (mark, col) =>
        mark === markAt(then, { row, col }) ||
        squares.some((square) => sameSquare(square, { row, col })),
    ),
  );
  return isAsItWas && (!pointing || squares.some((at) => markAt(now, at) !== pointing.mark));
}

/** Asks the worker for hints, and holds the one on show. Make it where `inject` can be called. */
export class Hinting {
  private readonly latest = signal<ShownHint | null>(null);
  private asking = Subscription.EMPTY;
  readonly isBusy = signal(false);
  readonly shown = computed(() => {
    const hint = this.latest();
    return hint && !this.attempt.isOver() && stillHolds(hint, this.attempt.marks()) ? hint : null;
  });

  constructor(
    private readonly attempt: Attempt,
    private readonly tell: (words: string) => void,
  ) {
    inject(DestroyRef).onDestroy(() => this.asking.unsubscribe());
  }

  ask(): void {
    if (this.isBusy() || this.attempt.isOver()) return;
    const [puzzle, marks] = [this.attempt.puzzle(), this.attempt.marks()];
    this.isBusy.set(true);
    this.asking = askWorker({ kind: 'hint', puzzle, marks }).subscribe((advice) => {
      this.isBusy.set(false);
      if (marks !== this.attempt.marks()) {
        this.ask();
        return;
      }
      const words = (): string =>
        advice === 'failed' ? puzzleText('workerFailed') : hintInWords(advice);
      const pointing = advice === 'failed' ? null : pointingOf(advice);
      if (pointing) this.attempt.countHint();
      this.latest.set({ words, pointing, marks });
      this.tell(words());
    });
  }

  dismiss(): void {
    this.asking.unsubscribe();
    this.isBusy.set(false);
    this.latest.set(null);
  }

  /** So that an undo does not bring back a hint that has gone. */
  forgetIfStale(): void {
    if (!this.shown()) this.latest.set(null);
  }
}
