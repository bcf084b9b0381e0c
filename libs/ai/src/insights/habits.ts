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

/** A hit that a square follows up, and the way from the square to it. */
interface Lead {
  readonly hit: Square;
  readonly way: Square;
}

const WAYS: readonly Square[] = [
  { row: -1, col: 0 },
  { row: 1, col: 0 },
  { row: 0, col: -1 },
  { row: 0, col: 1 },
];

const step = (from: Square, way: Square): Square => ({
  row: from.row + way.row,
  col: from.col + way.col,
});

/** The hits beside a square, or joined to it in a straight line by other shots of its salvo. */
function leadsOf(square: Square, hits: readonly Square[], salvo: readonly Square[]): Lead[] {
  return WAYS.flatMap((way) => {
    let hit = step(square, way);
    while (isAmong(salvo, hit)) hit = step(hit, way);
    return isAmong(hits, hit) ? [{ hit, way }] : [];
  });
}

/** Why a shot was costly while a ship was damaged, or `null` if neither it nor the best followed up a hit. */
function habitInFinishing(
  sector: Sector,
  fired: Square,
  best: Square,
  salvo: readonly Square[],
): HabitCode | null {
  const hits = unresolvedHits(sector);
  const [own, better] = [leadsOf(fired, hits, salvo), leadsOf(best, hits, salvo)];
  if (own.length === 0) return better.length > 0 ? 'left-damaged' : null;
  const extendsALine = ({ hit, way }: Lead): boolean => isAmong(hits, step(hit, way));
  const isOfALine = ({ hit }: Lead): boolean => WAYS.some((way) => extendsALine({ hit, way }));
  const isOffLine = better.some(extendsALine) && !own.some(extendsALine) && own.some(isOfALine);
  return isOffLine ? 'off-line' : 'wrong-side';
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

/**
 * The one habit that a costly move is put down to, by the sector as it was known when it was aimed.
 * `salvo` has all the squares that were aimed at in that turn.
 */
export function habitOf(
  sector: Sector,
  fired: Square,
  judged: Judged,
  salvo: readonly Square[],
): HabitCode {
  if (judged.use) return 'weapon-aim';
  if (judged.hitChance === 0 && !couldHoldAShip(sector, fired)) return 'no-room';
  return (
    habitInFinishing(sector, fired, judged.bestSquare, salvo) ??
    habitInHunting(sector, fired, judged)
  );
}
