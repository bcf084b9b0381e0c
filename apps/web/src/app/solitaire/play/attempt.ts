import { computed, inject, linkedSignal, signal, type Signal } from '@angular/core';
import {
  ENDLESS_SIZES,
  fleetFor,
  isSolved,
  progressOf,
  startingMarks,
  type Level,
  type Marks,
  type Puzzle,
} from '@battleship/solitaire/plain';
import { oneOf } from '../../stored-values';
import type { Ending, KeptPuzzle } from '../kept/kept-puzzle';
import { marksFromText, marksToText } from '../kept/marks-text';
import { PuzzleShelf } from '../kept/puzzle-shelf';
import { Stopwatch } from '../../stopwatch';

export interface Opened {
  readonly puzzle: Puzzle;
  readonly kept: KeptPuzzle;
}

/** The marks as text, before and after one step of the player's. */
type Step = readonly [from: string, to: string];

/** Changes only the squares that the step did, so that what another tab has marked since then stays. */
function retrace(text: string, [from, to]: Step): string {
  return Array.from(text, (letter, at) => (from[at] === to[at] ? letter : to[at])).join('');
}

/** Which best time a puzzle competes for. A link's may be unlike those made here, or half given away. */
export function rankOf({ puzzle, kept }: Opened): { size: number; level: Level } | null {
  const size = oneOf(ENDLESS_SIZES, kept.width);
  if (size !== kept.height || !kept.level) return null;
  const isUsualFleet = [...puzzle.fleet].sort((a, b) => b - a).join() === fleetFor(size).join();
  const given = puzzle.hints.filter(({ is }) => is !== 'water').length;
  const all = puzzle.fleet.reduce((sum, length) => sum + length, 0);
  return isUsualFleet && given <= all / 2 ? { size, level: kept.level } : null;
}

/**
 * The playing of one puzzle. Its marks and time live on the shelf, where every tab sees them, and only
 * the steps to undo are its own. Make it where `inject` can be called.
 */
export class Attempt {
  private readonly shelf = inject(PuzzleShelf);
  private readonly done = signal<readonly Step[]>([]);
  private readonly undone = signal<readonly Step[]>([]);

  readonly puzzle = computed(() => this.opened().puzzle);
  /** It outlives its removal from the shelf. */
  readonly kept = linkedSignal<KeptPuzzle | undefined, KeptPuzzle>({
    source: () => this.shelf.find(this.opened().kept.code),
    computation: (found, last) => found ?? last?.value ?? this.opened().kept,
  }).asReadonly();
  private readonly text = computed(() => this.kept().marks);
  readonly marks = computed(() => marksFromText(this.puzzle(), this.text()));
  readonly progress = computed(() => progressOf(this.puzzle(), this.marks()));
  readonly isOver = computed(() => this.kept().ending !== null);
  readonly canUndo = computed(() => this.done().length > 0);
  readonly canRedo = computed(() => this.undone().length > 0);

  readonly stopwatch = new Stopwatch({
    isWanted: () => !this.isOver(),
    keptMs: () => this.kept().ms,
    keep: () => this.save((kept) => kept),
  });

  constructor(private readonly opened: Signal<Opened>) {}

  /** One step, if it changes anything. */
  edit(change: (marks: Marks) => Marks): void {
    this.save((kept) => {
      const marks = marksToText(this.puzzle(), change(marksFromText(this.puzzle(), kept.marks)));
      if (marks === kept.marks) return kept;
      this.done.update((steps) => [...steps, [kept.marks, marks]]);
      this.undone.set([]);
      return { ...kept, marks };
    });
  }

  undo(): void {
    this.stepBack(this.done, this.undone);
  }

  redo(): void {
    this.stepBack(this.undone, this.done);
  }

  countHint(): void {
    this.save((kept) => ({ ...kept, hints: kept.hints + 1 }));
  }

  /** What has been learnt cannot be forgotten, so the time and the hints start again only after a solve. */
  restart(): void {
    const start = startingMarks(this.puzzle());
    if (!this.isOver()) {
      this.edit(() => start);
      return;
    }
    this.done.set([]);
    this.undone.set([]);
    const afresh = { marks: marksToText(this.puzzle(), start), ms: 0, hints: 0, ending: null };
    this.shelf.change(this.kept(), (kept) => (kept.ending ? { ...kept, ...afresh } : kept));
  }

  private stepBack(from: typeof this.done, to: typeof this.done): void {
    const step = from().at(-1);
    if (!step) return;
    this.save((kept) => {
      const back: Step = [step[1], step[0]];
      from.update((steps) => steps.slice(0, -1));
      to.update((steps) => [...steps, back]);
      return { ...kept, marks: retrace(kept.marks, back) };
    });
  }

  /** Nothing changes a puzzle that is solved, in this tab or another. */
  private save(change: (kept: KeptPuzzle) => KeptPuzzle): void {
    this.shelf.change(this.kept(), (was) => {
      if (was.ending) return was;
      const kept = { ...change(was), ms: Math.max(was.ms, this.stopwatch.read()) };
      if (!isSolved(this.puzzle(), marksFromText(this.puzzle(), kept.marks))) return kept;
      return { ...kept, ending: this.judge(kept), solvedInMs: kept.solvedInMs ?? kept.ms };
    });
  }

  private judge(kept: KeptPuzzle): Ending {
    const rank = rankOf({ puzzle: this.puzzle(), kept });
    if (!rank) return 'unranked';
    if (kept.solvedInMs !== null) return 'again';
    if (kept.hints > 0) return 'hinted';
    return this.shelf.offerBest(rank.size, rank.level, kept.ms) ? 'best' : 'slower';
  }
}
