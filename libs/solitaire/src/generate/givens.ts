import { pick, shuffled, type Random } from '@battleship/engine/plain';
import { deduce } from '../deduce/deduce';
import type { Level } from '../deduce/level';
import { Grid } from '../marks/grid';
import { holdsSolution } from '../marks/progress';
import type { Hint, Piece, Puzzle } from '../puzzle/puzzle';

/** A piece of a ship tells more than water does, and is the pleasanter place to start from. */
const SHARE_OF_SHIP_GIVENS = 0.8;

/** Gives away a square wherever the rules of a level get stuck, until they solve the puzzle. */
export function addGivens(
  random: Random,
  bare: Puzzle,
  pieces: readonly (readonly Piece[])[],
  level: Level,
): Puzzle {
  let { grid } = deduce(Grid.of(bare), level);
  while (!holdsSolution(grid)) {
    const unknown = grid
      .squares('unknown')
      .map(({ row, col }): Hint => ({ row, col, is: pieces[row]?.[col] ?? 'water' }));
    const wantsShip = random() < SHARE_OF_SHIP_GIVENS;
    const given = pick(
      random,
      unknown.filter(({ is }) => (is !== 'water') === wantsShip),
    );
    const puzzle = { ...bare, hints: [...grid.puzzle.hints, given] };
    const known = (['ship', 'water'] as const).map((mark) => ({
      mark,
      squares: grid.squares(mark),
    }));
    ({ grid } = deduce(Grid.of(puzzle).with(known), level));
  }
  return grid.puzzle;
}

/** Takes back each given square that the rules of a level can do without, but never the last. */
export function dropGivens(random: Random, puzzle: Puzzle, level: Level): Puzzle {
  return shuffled(random, puzzle.hints).reduce((kept, given) => {
    const fewer = { ...kept, hints: kept.hints.filter((hint) => hint !== given) };
    const isEnough = fewer.hints.length > 0 && holdsSolution(deduce(Grid.of(fewer), level).grid);
    return isEnough ? fewer : kept;
  }, puzzle);
}
