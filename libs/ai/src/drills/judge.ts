import { isInside, squareAt, squareIndex, type Square } from '@battleship/engine';
import type { DrillPosition } from './position';

/** A position with its answer, as plain data. */
export interface Drill {
  readonly position: DrillPosition;
  /** For every square in reading order, to four places, as a review gives them. */
  readonly chances: readonly number[];
  /** Otherwise there were too many layouts to count, and the chances are estimates. */
  readonly exact: boolean;
}

export interface Judgement {
  readonly isRight: boolean;
  readonly chance: number;
  readonly bestChance: number;
  /** The square that was judged, if none is better. */
  readonly bestSquare: Square;
}

/** A square with this share of the best chance is right. Nobody can see a smaller difference. */
export const NEAR_ENOUGH = 0.9;

const isNearEnough = (chance: number, best: number): boolean =>
  chance > 0 && chance >= NEAR_ENOUGH * best - 1e-9;

/** It counts nothing, so a server can afford it. A square that cannot be fired at has no chance. */
export function judge({ position, chances }: Drill, square: Square): Judgement {
  const { size } = position.rules;
  const chance = isInside(square, size) ? (chances[squareIndex(square, size)] ?? 0) : 0;
  const bestChance = Math.max(...chances);
  return {
    isRight: isNearEnough(chance, bestChance),
    chance,
    bestChance,
    bestSquare: chance === bestChance ? square : squareAt(chances.indexOf(bestChance), size),
  };
}

/** Every answer that is right, in reading order. */
export function rightSquares({ position, chances }: Drill): Square[] {
  const best = Math.max(...chances);
  return chances.flatMap((chance, cell) =>
    isNearEnough(chance, best) ? [squareAt(cell, position.rules.size)] : [],
  );
}
