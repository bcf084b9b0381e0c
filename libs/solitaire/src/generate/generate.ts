import { seededRandom, type Random } from '@battleship/engine/plain';
import type { Level } from '../deduce/level';
import type { Puzzle } from '../puzzle/puzzle';
import { piecesOfSolution, squaresOfShip } from '../puzzle/solution';
import { addGivens, dropGivens } from './givens';
import { hideFleet } from './hide-fleet';
import { fleetFor, type Recipe } from './recipe';
import { hasFewGivens, hasFewEmptyLines, isWorthItsLevel } from './taste';

const MOST_ATTEMPTS = 10_000;

/** Stands in for a seed whose every attempt fails. A test shows that it works at each size and level. */
export const SPARE_SEED = 'last resort';

/** A puzzle with one solution and exactly that level. A recipe gives the same one on any machine. */
export function generate(recipe: Recipe): Puzzle {
  const puzzle = search(recipe) ?? search({ ...recipe, seed: SPARE_SEED });
  if (!puzzle) throw new Error(`No ${recipe.level} puzzle of size ${recipe.size} was found.`);
  return puzzle;
}

function search({ size, level, seed }: Recipe): Puzzle | null {
  const random = seededRandom(hashOf(`${size} ${level} ${seed}`));
  for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
    const puzzle = attempt(random, size, level);
    if (puzzle) return puzzle;
  }
  return null;
}

function attempt(random: Random, size: number, level: Level): Puzzle | null {
  const fleet = fleetFor(size);
  const solution = hideFleet(random, size, fleet);
  if (!solution) return null;
  const squares = solution.flatMap(squaresOfShip);
  const totals = (axis: 'row' | 'col'): number[] =>
    Array.from({ length: size }, (_, index) => squares.filter((at) => at[axis] === index).length);
  const bare = { rows: totals('row'), cols: totals('col'), fleet: [...fleet], hints: [] };
  if (!hasFewEmptyLines(bare)) return null;

  // Hard rules are slow to get stuck, so a hard puzzle begins as a medium one, and then loses givens.
  const first = level === 'hard' ? 'medium' : level;
  const ample = addGivens(random, bare, piecesOfSolution(bare, solution), first);
  const lean = dropGivens(random, ample, first);
  const puzzle = level === first ? lean : dropGivens(random, lean, level);
  if (!hasFewGivens(puzzle, level)) return null;
  if (!isWorthItsLevel(puzzle, level)) return null;
  return { ...puzzle, hints: puzzle.hints.toSorted((a, b) => a.row - b.row || a.col - b.col) };
}

/** FNV-1a, over UTF-16 code units. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}
