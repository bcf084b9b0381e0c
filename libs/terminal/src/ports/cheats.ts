import { worded, type Fire, type Match, type WordedRefusal, type Seat } from '@battleship/engine';

/** How a side is made to shoot. */
export type Aim = 'hit' | 'miss';

/** A cheat is played as ordinary shots, so that the match's file is still true to the rules. */
export interface Cheat {
  readonly player: Aim;
  /** Left out, the enemy plays as it would. */
  readonly enemy?: Aim;
  readonly toTheEnd?: boolean;
}

const CHEATS: ReadonlyMap<string, Cheat> = new Map([
  ['/WIN', { player: 'hit', enemy: 'miss', toTheEnd: true }],
  ['/LOSE', { player: 'miss', enemy: 'hit', toTheEnd: true }],
  ['/PHIT', { player: 'hit' }],
  ['/EHIT', { player: 'miss', enemy: 'hit' }],
]);

export const NO_WATER: WordedRefusal = worded(
  'no-water',
  'There is no water left for you to miss in.',
);

export function cheatFor(entry: string): Cheat | undefined {
  return CHEATS.get(entry.normalize('NFKC').trim().toUpperCase());
}

/** The open turn, with one hit and the rest misses, or all misses. `null` if there is too little water. */
export function riggedShot(match: Match, target: Seat, aim: Aim): Fire | null {
  const { sector } = match.captain(target);
  const open = sector.openSquares();
  const ships = open.filter((square) => sector.shipAt(square));
  const water = open.filter((square) => !sector.shipAt(square));
  const choice = aim === 'hit' ? [...ships.slice(0, 1), ...water, ...ships.slice(1)] : water;
  const squares = choice.slice(0, match.shotsAt(target));
  return match.turn && squares.length === match.shotsAt(target)
    ? { type: 'fire', turn: match.turn.version, target, squares }
    : null;
}
