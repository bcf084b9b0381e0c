import { AI_LEVELS, PRESET_NAMES, PRESETS, seededRandom } from '@battleship/engine';
import { anyRules, battle, deploy, placing } from '@battleship/engine/testing';
import fc from 'fast-check';
import { playBatch } from '../arena/play-batch';
import { summarise } from '../arena/summarise';
import { chooseMove } from '../choose-move';
import { SHOOTERS } from './shooters';

const move = (table, level, seed) =>
  chooseMove({ level, seed, events: table.log.visibleTo('onlooker') });

/** The labels that a level may fire at next, over many throws of its dice. */
function choices(table, level) {
  const squares = Array.from({ length: 60 }, (_, seed) => move(table, level, seed).squares[0]);
  return [...new Set(squares.map((square) => table.match.chartOf(1).label(square)))].sort();
}

function afterShots(labels, settings = {}) {
  const picture = `
    ........
    ..AAAA..
    ........
    ........
    BB......`;
  const table = battle(picture, { turn: 'hit-again', ...settings });
  for (const label of labels) table.fire(label);
  return table;
}

describe.each(AI_LEVELS)('the %s', (level) => {
  it.each(PRESET_NAMES)('plays %s to the end with only legal moves', (preset) => {
    const table = deploy(placing({ preset }, preset === 'party' ? 3 : 2));
    for (let seed = 0; table.match.turn; seed++)
      table.send(table.match.turn.seat, move(table, level, seed));
    expect(table.match.afloat).toHaveLength(1);
  });

  it('gives the same move for the same seed and history, wherever the ships are hidden', () => {
    const tables = ['AAA..BB', '.A...... .A...... .A...... ......BB'].map((picture) =>
      battle(picture, { turn: 'hit-again' }),
    );
    const moves = (table) => [1, 2, 3, 4].map((seed) => move(table, level, seed));
    // Not even a sector that holds the fleet gives it away.
    const aims = ({ match }) =>
      [1, 2, 3, 4].map((seed) =>
        SHOOTERS[level].aim(match.captain(1).sector, 1, seededRandom(seed)),
      );
    expect([moves(tables[0]), aims(tables[0])]).toEqual([moves(tables[1]), aims(tables[1])]);
    for (const table of tables) table.fire('A2');
    expect([moves(tables[0]), aims(tables[0])]).toEqual([moves(tables[1]), aims(tables[1])]);
  });

  it('plays any rules to the end with only legal moves', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        const table = deploy(placing({ preset: 'classic', rules }, 2, seed));
        while (table.match.turn) table.send(table.match.turn.seat, move(table, level, seed));
        expect(table.match.afloat).toHaveLength(1);
      }),
      { seed: 1, numRuns: 6 },
    );
  });

  it('fires in line with a hit, never at its corners', () => {
    const labels = choices(afterShots(['B4'], { contact: 'forbidden' }), level);
    expect(labels.filter((label) => !/^(B[2-6]|[A-D]4)$/.test(label))).toEqual([]);
  });

  it('leaves the flanks of a damaged ship alone where ships may not touch', () => {
    const labels = choices(afterShots(['B4', 'B5'], { contact: 'forbidden' }), level);
    expect(['B3', 'B6']).toEqual(expect.arrayContaining(labels));
  });

  it('goes for the damaged among several rivals, and otherwise for any', () => {
    const table = battle('AAA..BB', { captains: 4, turn: 'hit-again' });
    const targets = () =>
      new Set(Array.from({ length: 20 }, (_, seed) => move(table, level, seed).target));
    expect(targets()).toEqual(new Set([1, 2, 3]));
    table.send(0, { ...move(table, level, 0), target: 2, squares: [{ row: 0, col: 1 }] });
    expect(targets()).toEqual(new Set([2]));
  });

  it('looks for gunboats on both colours of the chequerboard', () => {
    const table = deploy(placing({ preset: 'skirmish' }));
    for (let seed = 0; seed < 24; seed++)
      table.send(table.match.turn.seat, move(table, level, seed));
    const colours = table.match
      .captain(1)
      .sector.impacts.map(({ square }) => (square.row + square.col) % 2);
    expect(new Set(colours)).toEqual(new Set([0, 1]));
  });
});

describe('the officer', () => {
  it('keeps an opening salvo to one colour', () => {
    const table = deploy(placing({ preset: 'salvo' }));
    for (let seed = 0; seed < 10; seed++) {
      const colours = move(table, 'officer', seed).squares.map(({ row, col }) => (row + col) % 2);
      expect(new Set(colours).size).toBe(1);
    }
  });

  it('follows a line of hits', () => {
    expect(choices(afterShots(['B4', 'B5']), 'officer')).toEqual(['B3', 'B6']);
  });

  it.each(['outline', 'name'])(
    'hunts on the smallest ship afloat after a sinking (%s)',
    (sinking) => {
      const table = afterShots(['E1', 'E2'], { sinking });
      for (let seed = 0; seed < 30; seed++) {
        const [{ row, col }] = move(table, 'officer', seed).squares;
        expect((row + col) % 4).toBe(0);
      }
    },
  );
});

describe.each(['recruit', 'officer'])('the %s, who does not count,', (level) => {
  it('tries every side of a hit', () => {
    const labels = choices(afterShots(['B4'], { contact: 'forbidden' }), level);
    expect(labels).toEqual(['A4', 'B3', 'B5', 'C4']);
  });
});

function meanShots(level, count, layout = 'uniform', uniformPrior = false) {
  const games = Array.from({ length: count }, (_, seed) => ({ seed, layout }));
  const { rules } = PRESETS.tabletop;
  return summarise([playBatch({ level, uniformPrior, rules, games }, () => 0)]).mean;
}

it('keeps the levels in order', () => {
  // Half of these fleets are hidden as people hide them, which is where the admiral is ahead.
  const [recruit, officer, captain, admiral] = AI_LEVELS.map(
    (level) => (meanShots(level, 25) + meanShots(level, 25, 'apart')) / 2,
  );
  expect(recruit).toBeLessThan(75);
  expect(officer).toBeLessThan(recruit - 8);
  expect(captain).toBeLessThan(officer - 2);
  expect(admiral).toBeLessThan(captain - 1);
});

describe('the admiral', () => {
  it('notices a fleet on the rim, unless its prior is uniform', () => {
    expect(meanShots('admiral', 10, 'rim')).toBeLessThan(
      meanShots('admiral', 10, 'rim', true) - 10,
    );
  });

  it('spreads an opening salvo, where the likeliest squares by themselves lie side by side', () => {
    const table = deploy(placing({ preset: 'salvo' }));
    const adjacentPairs = (level) => {
      const { squares } = move(table, level, 1);
      const apart = squares.flatMap((a) =>
        squares.map((b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col)),
      );
      return apart.filter((steps) => steps === 1).length / 2;
    };
    expect(adjacentPairs('captain')).toBeGreaterThan(2);
    expect(adjacentPairs('admiral')).toBe(0);
  });
});
