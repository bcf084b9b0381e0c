import {
  allSquares,
  neighbours,
  sameSquare,
  squareIndex,
  type Sector,
  type Square,
} from '@battleship/engine';
import { unresolvedHits } from '../levels/unresolved-hits';
import type { ShotReview } from '../review/judge-moves';

/** What a costly move is put down to. The protocol's manual says what each means. */
export type HabitCode =
  | 'no-room'
  | 'left-damaged'
  | 'off-line'
  | 'wrong-side'
  | 'left-contact'
  | 'crowding'
  | 'much-rim'
  | 'little-rim'
  | 'tight-water'
  | 'weapon-aim';

type Judged = Pick<ShotReview, 'hitChance' | 'bestChance' | 'bestSquare' | 'chances' | 'use'>;

/** The rim, or all inside it, was the wrong part of the sea if none of it had this share of the best chance. */
const WORTH_A_SHOT = 0.85;

const isAmong = (squares: readonly Square[], square: Square): boolean =>
  squares.some((other) => sameSquare(other, square));

const isOnRim = ({ row, col }: Square, size: number): boolean =>
  Math.min(row, col) === 0 || Math.max(row, col) === size - 1;

const lengthsLeft = ({ ships }: Sector): number[] =>
  ships.flatMap(({ isSunk, length }) => (isSunk ? [] : length));

/**
 * Whether a ship that is left fits over a square, whatever the others do. With the last ship damaged
 * most of the sea has no chance, but a shot there has left that ship, and not misjudged the room.
 */
function couldHoldAShip(sector: Sector, square: Square): boolean {
  const hits = unresolvedHits(sector);
  const isFree = (at: Square): boolean =>
    (sector.markAt(at) === 'open' && !sector.isClear(at)) || isAmong(hits, at);
  const run = (down: number, across: number): number => {
    let length = 0;
    while (isFree({ row: square.row + down * length, col: square.col + across * length })) length++;
    return length;
  };
  const longest = Math.max(run(0, 1) + run(0, -1), run(1, 0) + run(-1, 0)) - 1;
  return longest >= Math.min(...lengthsLeft(sector));
}

/** Why a shot was costly while a ship was damaged, or `null` if following it up was not the best move. */
function habitInFinishing(sector: Sector, fired: Square, best: Square): HabitCode | null {
  const hits = unresolvedHits(sector);
  // A salvo is aimed all at once, so it follows a hit further out than the next square.
  const reach = sector.rules.turn === 'salvo' ? Math.max(...lengthsLeft(sector)) - 1 : 1;
  const follows = ({ row, col }: Square): boolean =>
    hits.some((hit) => {
      const [down, across] = [Math.abs(hit.row - row), Math.abs(hit.col - col)];
      return Math.min(down, across) === 0 && down + across <= reach;
    });
  const extendsALine = ({ row, col }: Square): boolean =>
    hits.some((hit) => {
      const step = { row: Math.sign(hit.row - row), col: Math.sign(hit.col - col) };
      const distance = Math.abs(hit.row - row) + Math.abs(hit.col - col);
      const beyond = { row: hit.row + step.row, col: hit.col + step.col };
      return step.row * step.col === 0 && distance <= reach && isAmong(hits, beyond);
    });
  if (!follows(best)) return null;
  if (!follows(fired)) return 'left-damaged';
  return extendsALine(best) && !extendsALine(fired) ? 'off-line' : 'wrong-side';
}

function habitInHunting(sector: Sector, fired: Square, judged: Judged): HabitCode {
  const { size } = sector;
  const { bestSquare: best, bestChance, chances } = judged;
  if (sector.isInContact(best) && !sector.isInContact(fired)) return 'left-contact';

  const wasOnRim = isOnRim(fired, size);
  const wasWrongPart = allSquares(size)
    .filter((square) => isOnRim(square, size) === wasOnRim)
    .every((square) => (chances[squareIndex(square, size)] ?? 0) < WORTH_A_SHOT * bestChance);
  if (wasWrongPart) return wasOnRim ? 'much-rim' : 'little-rim';

  const missesBeside = (square: Square): number =>
    neighbours(square, size).filter((beside) => sector.markAt(beside) === 'miss').length;
  return missesBeside(fired) > missesBeside(best) ? 'crowding' : 'tight-water';
}

/** The one habit that a costly move is put down to, by the sector as it was known when it was aimed. */
export function habitOf(sector: Sector, fired: Square, judged: Judged): HabitCode {
  if (judged.use) return 'weapon-aim';
  if (judged.hitChance === 0 && !couldHoldAShip(sector, fired)) return 'no-room';
  return (
    habitInFinishing(sector, fired, judged.bestSquare) ?? habitInHunting(sector, fired, judged)
  );
}
