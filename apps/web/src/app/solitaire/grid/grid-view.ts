import { Chart, sameSquare, type Square } from '@battleship/engine';
import {
  givenAt,
  LARGEST_GRID,
  markAt,
  type Line,
  type LineProgress,
  type Mark,
  type Marks,
  type Progress,
  type Puzzle,
  type Shape,
  type Ship,
} from '@battleship/solitaire/plain';
import { puzzleText } from '@battleship/words';
import type { Side } from './square-face';

/** Rows are lettered and columns numbered, as hints name them. */
export const CHART = new Chart(LARGEST_GRID, 'rows');

const SIDES: readonly (readonly [Side, number, number])[] = [
  ['up', -1, 0],
  ['down', 1, 0],
  ['left', 0, -1],
  ['right', 0, 1],
];

/** What a hint points at. */
export interface Pointing {
  /** The squares to change, and what to. */
  readonly squares: readonly Square[];
  readonly mark: Mark;
  readonly restsOn: readonly Square[];
  readonly lines: readonly Line[];
}

export interface Scene {
  readonly puzzle: Puzzle;
  readonly marks: Marks;
  readonly progress: Progress;
  readonly pointing: Pointing | null;
}

export interface SquareView {
  readonly square: Square;
  readonly name: string;
  readonly description: string;
  readonly mark: Mark;
  readonly shape: Shape | null;
  readonly joins: readonly Side[];
  readonly isGiven: boolean;
  readonly isClashing: boolean;
  /** What the hint would make of it, or `grounds` if the hint rests on it. */
  readonly hinted: Mark | 'grounds' | null;
  readonly isInHintedLine: boolean;
}

export interface TotalView {
  readonly line: Line;
  readonly name: string;
  readonly description: string;
  readonly total: number;
  readonly state: LineProgress['state'] | 'starved';
  readonly isHinted: boolean;
}

export function squareView(
  { puzzle, marks, progress, pointing }: Scene,
  square: Square,
): SquareView {
  const { row, col } = square;
  const isAmong = (squares: readonly Square[] = []): boolean =>
    squares.some((each) => sameSquare(each, square));
  const [name, mark] = [CHART.label(square), markAt(marks, square)];
  const shape = progress.shapes[row]?.[col] ?? null;
  const isGiven = givenAt(puzzle, square) !== undefined;
  const isClashing = isAmong(progress.clashes);
  const target = pointing && isAmong(pointing.squares) ? pointing.mark : null;
  const grounds = isAmong(pointing?.restsOn) ? 'grounds' : null;
  const hinted = target !== null && target !== mark ? target : grounds;
  const facts = [
    name,
    shape ? puzzleText(`shape.${shape}`) : puzzleText(`mark.${mark}`),
    isGiven && puzzleText('square.given'),
    isClashing && puzzleText('square.clashing'),
    hinted && puzzleText(`hinted.${hinted}`),
  ];
  return {
    square,
    name,
    description: facts.filter(Boolean).join(', '),
    mark,
    shape,
    joins: SIDES.flatMap(([side, down, across]) =>
      markAt(marks, { row: row + down, col: col + across }) === 'ship' ? [side] : [],
    ),
    isGiven,
    isClashing,
    hinted,
    isInHintedLine: pointing?.lines.some(({ axis, index }) => square[axis] === index) ?? false,
  };
}

export function totalViews(
  { progress, pointing }: Pick<Scene, 'progress' | 'pointing'>,
  axis: Line['axis'],
): TotalView[] {
  const labels = axis === 'row' ? CHART.rowLabels : CHART.columnLabels;
  return (axis === 'row' ? progress.rows : progress.cols).map((line, index) => {
    const { ships, total } = line;
    const [name, state] = [labels[index] ?? '', line.isStarved ? 'starved' : line.state] as const;
    return {
      line: { axis, index },
      name,
      description: puzzleText(`total.${state}`, { axis, name, ships, total }),
      total,
      state,
      isHinted: pointing?.lines.some((each) => each.axis === axis && each.index === index) ?? false,
    };
  });
}

/** The ships of a solved puzzle, each found from its first piece. */
export function shipsOf({ shapes }: Progress): Ship[] {
  return shapes.flatMap((line, row) =>
    line.flatMap((shape, col): Ship[] => {
      if (shape === 'single') return [{ row, col, direction: 'across', length: 1 }];
      if (shape === 'left')
        return [{ row, col, direction: 'across', length: line.indexOf('right', col) - col + 1 }];
      if (shape !== 'top') return [];
      const last = shapes.map((each) => each[col]).indexOf('bottom', row);
      return [{ row, col, direction: 'down', length: last - row + 1 }];
    }),
  );
}
