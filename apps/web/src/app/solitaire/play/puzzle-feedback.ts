import { LiveAnnouncer } from '@angular/cdk/a11y';
import { inject, Injectable } from '@angular/core';
import type { Square } from '@battleship/engine';
import { markAt, type Marks, type Progress } from '@battleship/solitaire/plain';
import { listOf, puzzleText } from '@battleship/words';
import { Sound } from '../../sound/sound';
import { CHART, totalViews, type TotalView } from '../grid/grid-view';

export interface Standing {
  readonly marks: Marks;
  readonly progress: Progress;
}

/** More squares than this are counted, not named. */
const MOST_NAMED = 4;

export function isFullButWrong({ marks, progress }: Standing): boolean {
  return !progress.isSolved && !marks.flat().includes('unknown');
}

function changedSquares(before: Marks, after: Marks): Square[] {
  return after.flatMap((line, row) =>
    line.flatMap((mark, col) => (mark === markAt(before, { row, col }) ? [] : [{ row, col }])),
  );
}

function marksInWords(squares: readonly Square[], marks: Marks): string[] {
  return (['ship', 'water', 'unknown'] as const).flatMap((mark) => {
    const names = squares.filter((at) => markAt(marks, at) === mark).map((at) => CHART.label(at));
    if (names.length === 0) return [];
    return names.length > MOST_NAMED
      ? puzzleText('told.many', { count: names.length, mark })
      : puzzleText('told.few', { squares: listOf(names), mark });
  });
}

export function totalsOf({ progress }: Standing): TotalView[] {
  return (['row', 'col'] as const).flatMap((axis) =>
    totalViews({ progress, pointing: null }, axis),
  );
}

/** Tells of a step by sound, and in words to a screen reader. */
@Injectable({ providedIn: 'root' })
export class PuzzleFeedback {
  private readonly sound = inject(Sound);
  private readonly announcer = inject(LiveAnnouncer);

  say(words: string): void {
    void this.announcer.announce(words);
  }

  tellOf(before: Standing, after: Standing): void {
    const squares = changedSquares(before.marks, after.marks);
    if (squares.length === 0) return;
    // The result takes the focus, and so speaks for itself.
    if (after.progress.isSolved) {
      this.sound.play('victory');
      return;
    }
    const found = after.progress.fleet.filter(
      ({ isFound }, at) => isFound && !before.progress.fleet[at]?.isFound,
    );
    const made = squares.map((square) => markAt(after.marks, square));
    this.sound.play(made.includes('ship') ? 'place' : 'ripple');
    if (found.length > 0) this.sound.play('turn', 0.08);

    const totalsBefore = totalsOf(before);
    const turned = totalsOf(after).filter(
      ({ state }, at) => state !== 'short' && state !== totalsBefore[at]?.state,
    );
    const hasNewClash = after.progress.clashes.length > before.progress.clashes.length;
    this.say(
      [
        ...marksInWords(squares, after.marks),
        ...turned.map(({ description }) => description),
        ...found.map(({ length }) => puzzleText('told.found', { length })),
        ...(hasNewClash ? [puzzleText('clash')] : []),
        ...(isFullButWrong(after) ? [puzzleText('fullButWrong')] : []),
      ].join(' '),
    );
  }
}
