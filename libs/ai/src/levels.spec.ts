import { AI_LEVELS, dealLayout, PRESET_NAMES, PRESETS, seededRandom } from '@battleship/engine';
import { battle, deploy, placing } from '@battleship/engine/testing';
import { chooseMove, SHOOTERS } from './choose-move';
import { shotsToClear } from './clear-sector';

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
    const [one, other] = ['AAA..BB', 'AAA.... .......  BB'].map((picture) => {
      const table = battle(picture, { turn: 'hit-again' });
      table.fire('A2');
      return [1, 2, 3, 4].map((seed) => move(table, level, seed));
    });
    expect(one).toEqual(other);
  });

  it('tries the sides of a hit, never its corners', () => {
    expect(choices(afterShots(['B4'], { contact: 'forbidden' }), level)).toEqual([
      'A4',
      'B3',
      'B5',
      'C4',
    ]);
  });

  it('leaves the flanks of a wounded ship alone where ships may not touch', () => {
    expect(choices(afterShots(['B4', 'B5'], { contact: 'forbidden' }), level)).toEqual([
      'B3',
      'B6',
    ]);
  });

  it('finds a gunboat on each colour of the chequerboard', () => {
    const rules = { ...PRESETS.skirmish.rules, fleet: PRESETS.skirmish.rules.fleet.slice(0, 2) };
    const layout = [0, 5].map((col) => ({ row: 3, col, direction: 'across' }));
    expect(shotsToClear(SHOOTERS[level], rules, layout, seededRandom(1))).toBeLessThanOrEqual(64);
  });
});

describe('the officer', () => {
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

  it('needs clearly fewer shots than the recruit, who needs far fewer than chance’s 95', () => {
    const { rules } = PRESETS.tabletop;
    const mean = (level) => {
      const random = seededRandom(7);
      const games = Array.from({ length: 40 }, () =>
        shotsToClear(SHOOTERS[level], rules, dealLayout(rules, random), random),
      );
      return games.reduce((sum, shots) => sum + shots) / games.length;
    };
    const recruit = mean('recruit');
    expect(recruit).toBeLessThan(75);
    expect(mean('officer')).toBeLessThan(recruit - 8);
  });
});
