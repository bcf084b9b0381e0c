import { Chart, dealLayout, seededRandom, squareIndex } from '@battleship/engine';
import { drawn } from '@battleship/engine/testing';
import { shotsToClear } from '../arena/clear-sector';
import { rightSquares } from '../drills/judge';
import { positionOf } from '../drills/position';
import { drillOf } from '../drills/question';
import { SHOOTERS } from '../levels/shooters';
import { chancesIn } from '../odds/chances';
import { Chase } from './chase';
import { drawnSector } from './drawn-sector';
import { answersTo, EXERCISES } from './exercises';
import { HIDING_RULES, tryHiding } from './hiding-trial';
import { LastShip } from './last-ship';

const ALL = Object.values(EXERCISES).flat();
const chart = new Chart(6, 'rows');

it.each(ALL)('counts the places in $id as the AI counts the chances', (exercise) => {
  const sector = drawnSector(exercise);
  const { bySquare, areExact } = chancesIn(sector);
  expect(areExact).toBe(true);
  expect(new LastShip(sector).chances).toEqual(bySquare.map((chance) => expect.closeTo(chance)));
});

describe.each(EXERCISES.parity)('the chase $id', (exercise) => {
  const start = Chase.of(exercise);
  const fired = (squares) => squares.reduce((chase, square) => chase.fire(square), start);

  it('has a pattern of diagonals as far apart as the ship is long, whose last shot is certain', () => {
    const { length } = start.quarry.ship;
    const shots = [...start.sector.impacts.map(({ square }) => square), ...start.pattern];
    expect(new Set(shots.map(({ row, col }) => (row + col) % length)).size).toBe(1);

    const [last, ...others] = start.pattern;
    const { sector } = fired(others);
    expect(chancesIn(sector).bySquare[squareIndex(last, sector.size)]).toBeCloseTo(1);
    const found = fired([...others, last]);
    expect(found.outcome).toBe('found');
    expect(found.sector.shipAt(last).damage).toBe(1);
  });

  it('shows the ship in a gap, clear of every shot, once the shots have run out', () => {
    const wasted = start.sector.openSquares().slice(0, start.shotsLeft);
    const escaped = fired(wasted.flatMap((square) => [square, square]));
    expect(escaped.outcome).toBe('escaped');
    const [{ squares, length }] = escaped.sector.ships;
    expect(squares.map((square) => escaped.sector.markAt(square))).toEqual(
      Array(length).fill('open'),
    );
    expect(escaped.fire(squares[0])).toBe(escaped);
  });
});

it.each([
  ['fits', 'C5 D5 E3 E4 E5 E6 F5', { E3: 1, E5: 2, A5: 0 }],
  ['crossing', 'D5', { D5: 5, C3: 0 }],
  ['afterHit', 'C3 C4', { C3: 2, C1: 1, B2: 0, D2: 0 }],
  ['middle', 'C3 C4 D3 D4', { C3: 6, A3: 4, A1: 2 }],
  ['corner', 'A1 A6 F1 F6', { A1: 2, C3: 6 }],
  ['lateEdge', 'A3 A4 C1 D1', { A3: 3, C2: 0, D5: 0 }],
  ['edgeHit', 'A2 A4', { A2: 2, A4: 2, B3: 1 }],
])('the question %s is answered by %s', (id, answers, places) => {
  const question = ALL.find((exercise) => exercise.id === id);
  if (question.goal === 'chase') throw new Error('Not a question.');
  const quarry = new LastShip(drawnSector(question));
  const right = answersTo(question, quarry);
  expect(right.map((square) => chart.label(square)).join(' ')).toBe(answers);
  const counted = quarry.sector.openSquares().map((at) => [chart.label(at), quarry.placesOver(at)]);
  expect(Object.fromEntries(counted)).toMatchObject(places);
  // A drill of the same position would take the same answers.
  if (question.goal === 'most')
    expect(rightSquares(drillOf(positionOf(quarry.sector)))).toEqual(right);
});

describe('hiding', () => {
  const heaped = drawn(`
    ........
    ........
    .aaaa...
    ...ddb..
    ..cccb..
    .....b..
    ........
    ........`).layout;
  const onEdge = drawn(`
    aaaa...b
    .......b
    .......b
    ........
    ........
    c.......
    c.......
    c.....dd`).layout;
  const meanShots = (level, games, layoutFor) => {
    const random = seededRandom(7);
    const shots = Array.from({ length: games }, () =>
      shotsToClear(SHOOTERS[level], HIDING_RULES, layoutFor(random), random),
    );
    return shots.reduce((sum, each) => sum + each) / games;
  };

  it('finds a heap in the middle soon, where each ship gives the next away', () => {
    const trial = tryHiding(heaped);
    expect(trial).toMatchObject({ verdict: 'poor', first: { why: 'middle' }, isAllOnEdge: false });
    expect(trial.givenAway).toBeGreaterThan(0.5);
    expect(Math.abs(trial.typical.length - trial.shots)).toBeLessThanOrEqual(1);
    // Single hunts of it differ by about 8 shots, so it takes many to check the mean.
    expect(Math.abs(meanShots('captain', 200, () => heaped) - trial.shots)).toBeLessThan(2);
    const dealt = meanShots('captain', 100, (random) => dealLayout(HIDING_RULES, random));
    expect(Math.abs(dealt - trial.usual)).toBeLessThan(2);
  });

  it('finds a fleet along the edge late, though the admiral does not', () => {
    const trial = tryHiding(onEdge);
    expect(trial).toMatchObject({
      verdict: 'good',
      last: { why: 'edge' },
      givenAway: null,
      isAllOnEdge: true,
    });
    expect(meanShots('admiral', 8, () => onEdge)).toBeLessThan(trial.shots - 3);
  });
});
