import { PRESETS } from '@battleship/engine';
import {
  armedBattle,
  battle,
  deploy,
  placing,
  playOutArmed,
  strike,
} from '@battleship/engine/testing';
import { judge } from '../drills/judge';
import { sectorOf } from '../drills/position';
import { reviewAim } from '../review/review';
import { duelFigures } from './duel-figures';
import { tendenciesIn } from './tendencies';

/** Seat 0's figures after these turns of theirs. The rival fires along the last rows, and resigns. */
function figuresAfter(table, turns: string[]) {
  for (const turn of turns) {
    if (/^[a-z]/.test(turn)) strike(table, turn);
    else table.fire(turn);
    const squares = table.match.captain(0).sector.openSquares().slice(-table.match.shotsAt(1));
    table.send(1, { type: 'fire', turn: table.match.turn.version, target: 0, squares });
  }
  table.send(1, { type: 'resign' });
  return duelFigures(table.log.events, [0])[0];
}

const CORNER = { row: 0, col: 0 };
const CRUISER = `........
                 ........
                 ........
                 .AAAA...`;

describe('a costly move is put down to', () => {
  it.each([
    ['no-room', CRUISER, 'A3 C1 A1'],
    ['left-damaged', CRUISER, 'D3 G7'],
    ['off-line', CRUISER, 'D3 D4 E4'],
    ['wrong-side', CRUISER, 'D2 D1'],
    ['crowding', CRUISER, 'E4 F4'],
    ['much-rim', CRUISER, 'A1'],
    ['little-rim', 'AAAA', 'D4 E5 C5 F4 D6 E3 C3 F6 B4 D2 E7 G5 B7'],
    ['tight-water', CRUISER, 'B2'],
    ['weapon-aim', CRUISER, 'barrage A8'],
    ['left-contact', CRUISER, 'sonar D4,G7'],
  ])('%s', (code, picture, moves) => {
    const [weapon] = /^[a-z]+/.exec(moves) ?? [];
    const turns = moves.split(weapon ? ',' : ' ');
    const { habits } = figuresAfter(armedBattle(picture, [weapon]), turns);
    const last = 2 * turns.length - 1;
    const blamed = habits.filter((habit) => habit.moves.some(({ move }) => move === last));
    expect(blamed.map((habit) => habit.code)).toEqual([code]);
  });
});

it('splits hunting from finishing off, and counts a habit’s cost in shots', () => {
  // A two-square ship has 112 places on 8 x 8: 2 over a corner, and 4 over a square inside.
  const figures = figuresAfter(battle('DD'), ['A1', 'H8', 'B1']);
  expect(figures).toMatchObject({
    accuracy: 0.5,
    luck: expect.closeTo(1 - 2 / 112 - 0.5),
    hunting: { moves: 1, accuracy: 0.5 },
    finishing: { moves: 2, accuracy: 0.5 },
    habits: [
      { code: 'left-damaged', count: 1, cost: 1, moves: [{ move: 3, square: { row: 7, col: 7 } }] },
      { code: 'much-rim', count: 1, cost: 0.5, moves: [{ move: 1, square: CORNER }] },
    ],
  });
  // With 36 squares as good as any, the opening is no real question.
  expect(figures.worstShots).toMatchObject([
    { move: 3, loss: 1, drill: { position: { shots: [{ square: CORNER, result: 'hit' }] } } },
  ]);
});

it('shows a habit by moves that are some shots apart, before those that are not', () => {
  const { habits } = figuresAfter(battle(CRUISER), 'D3 H1 H2 H3 H4 H5 H6 H7'.split(' '));
  expect(habits[0]).toMatchObject({
    code: 'left-damaged',
    moves: [{ move: 3 }, { move: 15 }, { move: 5 }],
  });
});

it('counts nothing that the clock fired', () => {
  const table = battle('AAAA.BBB', { clockSeconds: 30 });
  table.tickAfter(31);
  table.send(1, { type: 'resign' });
  expect(table.match.captain(0).shots).toBe(1);
  expect(duelFigures(table.log.events, [0])).toMatchObject([
    { accuracy: null, hunting: { moves: 0 }, finishing: { moves: 0 }, habits: [], worstShots: [] },
  ]);
});

it('lets a salvo follow a hit two squares out, and makes no drill of one that had the best square', () => {
  const table = battle(`${CRUISER} ........ BB......`, { turn: 'salvo' });
  const { habits, worstShots } = figuresAfter(table, ['D3 E6', 'D4 D5']);
  expect(habits.map(({ code }) => code)).not.toContain('left-damaged');
  expect(worstShots.filter(({ move }) => move > 2)).toEqual([]);
});

it.each([
  ['a salvo’s shot that is far from a hit', { turn: 'salvo' }, 'D3 H8,D4 G3', 'left-damaged'],
  ['a salvo’s shot beyond a miss', { turn: 'salvo' }, 'D3 E3,D4 F3', 'left-damaged'],
  ['a shot beside a lone hit, with a line elsewhere', {}, 'F1,D3,D4,G1', 'wrong-side'],
])('names what is true of %s', (_, rules, turns, code) => {
  const table = battle(`${CRUISER} ........ BB......`, rules);
  const { habits } = figuresAfter(table, turns.split(','));
  const { square } = table.log.events.findLast((event) => event.seat === 0 && event.square);
  expect(habits).toContainEqual(
    expect.objectContaining({
      code,
      moves: expect.arrayContaining([expect.objectContaining({ square })]),
    }),
  );
});

it.each([
  ['named sinkings', { sinking: 'name' }],
  ['salvoes', { turn: 'salvo' }],
  ['ships that may not touch', { contact: 'forbidden', turn: 'hit-again' }],
  ['weapons', {}, ['sonar', 'torpedo', 'barrage']],
])('gives the review’s figures, and drills that hide the fleet, with %s', (_, more, arms = []) => {
  const fleet = [4, 3, 2].map((length, ship) => ({
    name: `Ship ${ship}`,
    length,
    ...(arms[ship] && { weapon: arms[ship] }),
  }));
  const rules = { ...PRESETS.classic.rules, size: 7, fleet, ...more };
  const { events } = playOutArmed(deploy(placing({ preset: 'classic', rules }))).log;
  const all = duelFigures(events, [0, 1]);
  expect(all).toMatchObject(
    reviewAim(events).map(({ seat, accuracy, hits, expectedHits }) => ({
      seat,
      accuracy,
      luck: hits - expectedHits,
    })),
  );
  for (const { accuracy, hunting, finishing, worstShots, habits } of all) {
    const nearness = hunting.moves * hunting.accuracy + finishing.moves * finishing.accuracy;
    expect(nearness / (hunting.moves + finishing.moves)).toBeCloseTo(accuracy, 9);
    expect(worstShots.length).toBeGreaterThan(0);
    for (const { drill, square, version } of worstShots) {
      expect(events[version - 1]).toMatchObject({ type: 'ShotFired', square });
      expect(judge(drill, square).isRight).toBe(false);
    }
    const positions = [...worstShots.map(({ drill }) => drill), ...habits.flatMap((h) => h.moves)];
    for (const { position } of positions) {
      const afloat = sectorOf(position).ships.filter(({ isSunk }) => !isSunk);
      expect(afloat.flatMap(({ squares }) => squares)).toEqual([]);
    }
  }
});

describe('the costliest habit', () => {
  const duel = (moves, ...habits) => ({
    hunting: { moves, accuracy: 0.5 },
    finishing: { moves: 0, accuracy: null },
    habits: habits.map(([code, count, cost]) => ({ code, count, cost })),
  });

  it('is the one that wastes most shots in a duel, over all the duels', () => {
    const duels = [duel(30, ['no-room', 4, 4], ['crowding', 6, 3]), duel(10, ['crowding', 5, 2])];
    expect(tendenciesIn(duels)).toEqual({
      hunting: { moves: 40, accuracy: 0.5 },
      finishing: { moves: 0, accuracy: null },
      enoughMoves: true,
      habit: { code: 'crowding', count: 11, cost: 2.5 },
    });
  });

  it.each([
    ['a few moves', [duel(10, ['no-room', 8, 8])], false],
    ['two slips', [duel(40, ['no-room', 2, 2])], true],
    ['less than a shot a duel', [duel(40, ['crowding', 5, 1.5]), duel(40)], true],
    ['no duels', [], false],
  ])('is not named from %s', (_, duels, enoughMoves) =>
    expect(tendenciesIn(duels)).toMatchObject({ enoughMoves, habit: null }),
  );
});
