import {
  givenAt,
  startingMarks,
  toCode,
  type Mark,
  type Marks,
  type Puzzle,
} from '@battleship/solitaire/plain';
import { LETTER_OF, type KeptPuzzle, type Survey } from './kept-puzzle';

export function marksToText(puzzle: Puzzle, marks: Marks): string {
  const letterAt = (mark: Mark, row: number, col: number): string =>
    givenAt(puzzle, { row, col }) ? LETTER_OF[mark].toUpperCase() : LETTER_OF[mark];
  return marks.flatMap((line, row) => line.map((mark, col) => letterAt(mark, row, col))).join('');
}

/** The given squares come from the puzzle, whatever the text says. */
export function marksFromText(puzzle: Puzzle, text: string): Marks {
  return startingMarks(puzzle).map((line, row) =>
    line.map((start, col) => {
      const letter = text.charAt(row * line.length + col);
      if (start !== 'unknown') return start;
      return (['water', 'ship'] as const).find((mark) => LETTER_OF[mark] === letter) ?? 'unknown';
    }),
  );
}

export function unplayed(puzzle: Puzzle, survey: Survey): KeptPuzzle {
  return {
    ...survey,
    code: toCode(puzzle),
    width: puzzle.cols.length,
    height: puzzle.rows.length,
    marks: marksToText(puzzle, startingMarks(puzzle)),
    ms: 0,
    hints: 0,
    ending: null,
    solvedInMs: null,
    playedAt: Date.now(),
  };
}
