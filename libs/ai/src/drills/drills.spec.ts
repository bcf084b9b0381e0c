import {
  allPlacements,
  battleOf,
  Chart,
  parseSquare,
  PRESETS,
  Sector,
  seededRandom,
  squareIndex,
  squaresOf,
} from '@battleship/engine';
import { deploy, drawn, placing, playOutArmed, unwrap } from '@battleship/engine/testing';
import fc from 'fast-check';
import { afterShots, anywhere, asCaptain, bruteForce, rulesFor } from '../../testing/brute-force';
import { generateDrill } from './generate';
import { judge, rightSquares } from './judge';
import { positionOf, sectorOf } from './position';
import { drillOf, isRealQuestion } from './question';
import { reasonFor } from './reason';
import { NEW_TALLY, tallied } from './run';

const at = (label) => unwrap(parseSquare(label, new Chart(15, 'rows')));

/** The drawn sector, as its owner sees it, after shots such as `B2` and uses of sonar such as `?B2`. */
function after(picture, moves) {
  const { fleet, layout } = drawn(picture);
  const size = picture.trim().split(/\s+/).length;
  return moves.split(' ').reduce(
    (sector, move) => {
      if (!move.startsWith('?')) return sector.withImpact(sector.resolve(at(move)));
      const use = { weapon: 'sonar', square: at(move.slice(1)) };
      const contact = sector.openInReach(use).some((square) => sector.shipAt(square));
      return sector.withUse({ ...use, contact });
    },
    Sector.empty({ ...PRESETS.classic.rules, size, fleet }).withLayout(layout),
  );
}

const ONE_SHIP = '..... ..... .AAA. ..... .....';
const drillAfter = (moves) => drillOf(positionOf(after(ONE_SHIP, moves)));

describe('a position', () => {
  it('holds no ship that is afloat, even if it is taken from the owner’s view', () => {
    const position = positionOf(after('BB... ..... .AAA. ..... .....', 'A1 A2 C2 E5'));
    expect(sectorOf(position).ships.map(({ placement }) => placement)).toEqual([
      null,
      { row: 0, col: 0, direction: 'across' },
    ]);
    expect(Object.keys(position)).toEqual(['rules', 'shots', 'soundings']);
  });

  it.each([
    ['advanced', {}],
    ['tabletop', {}],
    ['salvo', { contact: 'forbidden', sinking: 'name' }],
  ])('is read back from JSON as the shooter knew it, under %s rules', (preset, rules) => {
    const table = placing({ preset, rules });
    deploy(table);
    playOutArmed(table);
    const knowledge = ({ marks, ships, soundings }) => ({ marks, ships, soundings });
    const sectors = battleOf(table.log.events, 'onlooker').moves.map(
      ({ act, aimedIn }) => aimedIn.captain(act.target).sector,
    );
    expect(sectors.at(-1).soundings.length > 0).toBe(preset === 'advanced');
    for (const sector of sectors.filter((_, move) => move % 5 === 0)) {
      const text = JSON.stringify(positionOf(sector));
      expect(knowledge(sectorOf(JSON.parse(text)))).toEqual(knowledge(sector));
      expect(text).not.toMatch(/version|seat/);
    }
  });
});

describe('an answer', () => {
  const drill = {
    position: positionOf(Sector.empty(rulesFor(2, [1]))),
    chances: [0.4499, 0.5, 0.45, 0.5],
    exact: true,
  };

  it('is right from nine tenths of the best chance', () => {
    expect(rightSquares(drill)).toEqual(['A2', 'B1', 'B2'].map(at));
    expect(judge(drill, at('A1'))).toEqual({
      isRight: false,
      chance: 0.4499,
      bestChance: 0.5,
      bestSquare: at('A2'),
    });
    expect(judge(drill, at('B1'))).toMatchObject({ isRight: true, bestSquare: at('A2') });
  });

  it('is itself the best square if it ties', () => {
    expect(judge(drill, at('B2')).bestSquare).toEqual(at('B2'));
  });

  it('is wrong beyond the edge, where a row would wrap round to a right square', () => {
    expect(judge(drill, at('A3'))).toMatchObject({ isRight: false, chance: 0 });
  });
});

it('is no real question where any square will do, or the chances are only rough', () => {
  const empty = (rules) => drillOf(positionOf(Sector.empty(rules)));
  expect(isRealQuestion(empty(PRESETS.skirmish.rules))).toBe(false);
  expect(isRealQuestion(drillAfter('C2 C3'))).toBe(true);
  const crowded = drillOf(positionOf(afterShots(rulesFor(7, [5, 5, 4, 4, 3, 3]), 1, 2, asCaptain)));
  expect(rightSquares(crowded).length).toBeLessThan(10);
  expect([crowded.exact, isRealQuestion(crowded)]).toEqual([false, false]);
});

describe('the reason', () => {
  it.each([
    ['A2 B1', 'C3', { code: 'room', ways: 6 }, null],
    ['A2 B1', 'A1', { code: 'room', ways: 6 }, { code: 'noFit' }],
    ['A2 B1', 'E5', { code: 'room', ways: 6 }, { code: 'fewerWays', ways: 2 }],
    ['C2', 'C1', { code: 'hit', ways: 2 }, { code: 'fewerWays', ways: 1 }],
    ['C2', 'E5', { code: 'hit', ways: 2 }, { code: 'away' }],
    ['C2 C3', 'B3', { code: 'line', ways: 1 }, { code: 'offLine' }],
    ['?B2', 'E5', { code: 'contact', ways: 6 }, { code: 'outsideContact' }],
    ['?A1', 'B2', { code: 'room', ways: 6 }, { code: 'clear' }],
  ])('after %s, for %s, is %j and %j', (moves, answer, merit, flaw) => {
    expect(reasonFor(drillAfter(moves), at(answer))).toEqual({ merit, flaw });
  });

  it('never says that no ship fits where brute force finds one, or counts ways that are not there', () => {
    const sectors = fc
      .record({
        fleet: fc.constantFrom([3, 2], [2, 2, 1], [3, 3]),
        contact: fc.constantFrom('allowed', 'forbidden'),
        sinking: fc.constantFrom('outline', 'name'),
        shots: fc.integer({ min: 2, max: 9 }),
        aim: fc.constantFrom(anywhere, asCaptain),
        seed: fc.nat(),
      })
      .map(({ fleet, shots, aim, seed, ...more }) =>
        afterShots(rulesFor(4, fleet, more), seed, shots, aim),
      );
    const isTrue = (sector) => {
      const [drill, { chances }] = [drillOf(positionOf(sector)), bruteForce(sector)];
      const waysOver = (square) =>
        sector.ships
          .filter(({ isSunk }) => !isSunk)
          .flatMap(({ length }) => allPlacements(length, 4).map((one) => squaresOf(one, length)))
          .filter((squares) => squares.every((part) => sector.markAt(part) === 'open'))
          .filter((squares) => squares.some((p) => p.row === square.row && p.col === square.col))
          .length;
      for (const square of sector.openSquares()) {
        const { merit, flaw } = reasonFor(drill, square);
        expect(merit.ways).toBeGreaterThan(0);
        if (flaw?.code === 'noFit') expect(chances[squareIndex(square, 4)]).toBe(0);
        if (merit.code !== 'room' || sector.impacts.some(({ result }) => result === 'hit'))
          continue;
        expect(merit.ways).toBe(Math.max(...sector.openSquares().map(waysOver)));
        if (flaw?.code === 'fewerWays') expect(flaw.ways).toBe(waysOver(square));
      }
    };
    fc.assert(fc.property(sectors, isTrue), { seed: 26, numRuns: 30 });
  });
});

describe('generated drills', () => {
  const random = seededRandom(26);
  const drills = Array.from({ length: 40 }, () => generateDrill(random));

  it('are real questions, of hunting and of finishing off, and follow from the dice', () => {
    expect(drills.filter(isRealQuestion)).toHaveLength(drills.length);
    const merits = drills.map((drill) => reasonFor(drill, rightSquares(drill)[0]).merit.code);
    expect(merits).toEqual(expect.arrayContaining(['room', 'hit', 'line']));
    expect(generateDrill(seededRandom(26))).toEqual(drills[0]);
  });

  const isBesideFire = (sector, { row, col }) =>
    sector.impacts.some(
      ({ square, result }) =>
        result === 'hit' &&
        !sector.shipAt(square) &&
        Math.abs(square.row - row) + Math.abs(square.col - col) === 1,
    );
  const fromMiddle = ({ size }, { row, col }) =>
    Math.hypot(row - (size - 1) / 2, col - (size - 1) / 2);
  const nearestMiddle = (sector) =>
    sector.openSquares().sort((a, b) => fromMiddle(sector, a) - fromMiddle(sector, b))[0];

  it.each([
    ['anywhere', (sector) => anywhere(sector, random)],
    [
      'beside a hit, or else in the middle',
      (sector) =>
        sector.openSquares().find((square) => isBesideFire(sector, square)) ??
        nearestMiddle(sector),
    ],
  ])('lose points in a run for one who taps %s', (_, guess) => {
    const tally = drills
      .map((drill) => judge(drill, guess(sectorOf(drill.position))).isRight)
      .reduce(tallied, NEW_TALLY);
    expect(tally.right + tally.wrong).toBe(drills.length);
    expect(tally.score).toBe(tally.right - tally.wrong);
    expect(tally.score).toBeLessThan(0);
  });
});
