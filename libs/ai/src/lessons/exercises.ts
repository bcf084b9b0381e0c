import type { ShipClass, Square } from '@battleship/engine';
import type { Drawing } from './drawn-sector';
import type { LastShip } from './last-ship';

const BATTLESHIP: ShipClass = { name: 'Battleship', length: 4 };
const SUBMARINE: ShipClass = { name: 'Submarine', length: 3 };
const PATROL_BOAT: ShipClass = { name: 'Patrol Boat', length: 2 };

/** A `Chase`. Its `id` names its words. */
export interface ChaseExercise extends Drawing {
  readonly goal: 'chase';
  readonly id: 'everySecond' | 'everyThird' | 'everyFourth';
}

/** Asks for a square that any, the most or the fewest of the last ship's places cross. */
export interface Question extends Drawing {
  readonly goal: 'any' | 'most' | 'fewest';
  readonly id: 'fits' | 'crossing' | 'afterHit' | 'middle' | 'corner' | 'lateEdge' | 'edgeHit';
}

export type Exercise = ChaseExercise | Question;

export function answersTo({ goal }: Question, quarry: LastShip): Square[] {
  const possible = quarry.sector.openSquares().filter((square) => quarry.placesOver(square) > 0);
  if (goal === 'any') return possible;
  const counts = possible.map((square) => quarry.placesOver(square));
  const wanted = goal === 'most' ? Math.max(...counts) : Math.min(...counts);
  return possible.filter((_, index) => counts[index] === wanted);
}

const PARITY: readonly Exercise[] = [
  {
    id: 'everySecond',
    goal: 'chase',
    fleet: [PATROL_BOAT],
    picture: `
      .o.o.
      o.o.o
      .o.o.
      +.+.+
      .+.+.`,
  },
  {
    id: 'everyThird',
    goal: 'chase',
    fleet: [SUBMARINE],
    picture: `
      ..o..o
      .o..o.
      o..o..
      ..o..+
      .o..+.
      +..+..`,
  },
  {
    id: 'everyFourth',
    goal: 'chase',
    fleet: [BATTLESHIP],
    picture: `
      ...o..
      ..o...
      .o...+
      o...+.
      ...+..
      ..+...`,
  },
];

const ROOM: readonly Exercise[] = [
  {
    id: 'fits',
    goal: 'any',
    fleet: [BATTLESHIP, SUBMARINE, PATROL_BOAT],
    picture: `
      ..o...
      .o111o
      o..o..
      ..o...
      2o....
      2..o.o`,
  },
  {
    id: 'crossing',
    goal: 'most',
    fleet: [BATTLESHIP, SUBMARINE, PATROL_BOAT],
    picture: `
      0000..
      ..o..o
      o..o..
      .o....
      ..o..o
      22.o..`,
  },
  {
    id: 'afterHit',
    goal: 'most',
    fleet: [BATTLESHIP, SUBMARINE, PATROL_BOAT],
    picture: `
      .o..22
      ...o..
      .X...o
      ..o...
      oo.111
      ....o.`,
  },
];

const OPEN_SEA = '...... ...... ...... ...... ...... ......';

const EDGES: readonly Exercise[] = [
  { id: 'middle', goal: 'most', fleet: [SUBMARINE], picture: OPEN_SEA },
  { id: 'corner', goal: 'fewest', fleet: [SUBMARINE], picture: OPEN_SEA },
  {
    id: 'lateEdge',
    goal: 'most',
    fleet: [SUBMARINE],
    picture: `
      ......
      .o.o.o
      ..o.o.
      .o.o..
      ..o.o.
      .o...o`,
  },
  {
    id: 'edgeHit',
    goal: 'most',
    fleet: [SUBMARINE],
    picture: `
      ..X...
      ......
      ...o..
      ..o...
      ....o.
      .o....`,
  },
];

/** The lessons that are a row of positions. `lessons.spec.ts` checks what their words claim. */
export const EXERCISES = { parity: PARITY, room: ROOM, edges: EDGES } as const;
