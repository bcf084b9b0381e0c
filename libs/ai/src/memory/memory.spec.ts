import {
  AI_LEVELS,
  checkLayout,
  dealLayout,
  PRESETS,
  seededRandom,
  squaresOf,
} from '@battleship/engine';
import { anyRules, deploy, placing } from '@battleship/engine/testing';
import fc from 'fast-check';
import { playSeries } from '../arena/play-series';
import { PLAYERS } from '../arena/players';
import { summariseSeries } from '../arena/summarise';
import { chooseMove } from '../choose-move';
import { hideFleet } from '../hiding/hide-fleet';
import { howMemoryHelped } from './how-memory-helped';
import { recollect } from './recollection';

const { rules: TABLETOP } = PRESETS.tabletop;

const memoryOf = (layouts, opening = []) => layouts.map((layout) => ({ layout, opening }));
const dealt = (player, matches, seed = 1, rules = TABLETOP) =>
  PLAYERS[player](rules, seededRandom(seed), matches).reverse();
const squaresIn = (layout, ships = layout.length) =>
  layout.slice(0, ships).flatMap((at, ship) => squaresOf(at, TABLETOP.fleet[ship].length));

function series(player, match, count, rules = TABLETOP) {
  const games = Array.from({ length: count }, (_, game) => ({ seed: 10 * game }));
  return summariseSeries(playSeries({ rival: { player }, match, rules, games }, () => 0));
}

const move = (table, level, seed, memory?) =>
  chooseMove({ level, seed, memory, events: table.log.visibleTo('onlooker') });

describe('aiming', () => {
  it.each(['classic', 'tabletop', 'salvo', 'russian', 'advanced'])(
    'sinks a layout that it has seen twice within 22 moves, under %s',
    (preset) => {
      const [layout] = dealt('random', 1, 2, PRESETS[preset].rules);
      const table = deploy(placing({ preset }), () => layout);
      for (let seed = 0; table.match.turn; seed++) {
        const { seat } = table.match.turn;
        const level = seat === 0 ? 'admiral' : 'recruit';
        table.send(seat, move(table, level, seed, memoryOf([layout, layout])));
      }
      const { uses, impacts } = table.match.captain(1).sector;
      expect(table.match.outcome.winner).toBe(0);
      expect(uses.length > 0 ? table.match.captain(1).shots : impacts.length).toBeLessThanOrEqual(
        22,
      );
    },
  );

  it('does so on a crowded sector, and against one who takes three layouts in turn', () => {
    expect(series('same', 3, 1, { ...TABLETOP, size: 6 }).remembering.mean).toBeLessThan(20);
    expect(series('rotating', 8, 2).remembering.mean).toBeLessThanOrEqual(22);
  });

  it.each(['corner', 'one-moved'])('gains on the player %s, and says so', (player) => {
    const { difference, credited } = series(player, 10, 3);
    expect(difference.mean).toBeLessThan(-3);
    expect(credited).toBe(1);
  });

  it('makes only legal moves, and hides legally, under any rules and after any layouts', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        const table = deploy(placing({ preset: 'classic', rules }, 2, seed));
        const past = [...dealt('random', 2, seed, rules), table.match.captain(1).sector.layout];
        const memory = memoryOf([...past, ...dealt('random', 1)], past[0]);
        expect(checkLayout(rules, hideFleet('admiral', rules, table.random, memory))).toBeNull();
        for (let turn = 0; turn < 30 && table.match.turn; turn++) {
          table.send(table.match.turn.seat, move(table, 'admiral', seed, memory));
        }
      }),
      { seed: 1, numRuns: 4 },
    );
  });

  it('is the same with a memory for every other level, and in a party', () => {
    const changes = (level, table) => {
      const memory = memoryOf(dealt('same', 3, 1, table.match.rules));
      const moves = (given) => [1, 2, 3].map((seed) => move(table, level, seed, given));
      return JSON.stringify(moves(memory)) !== JSON.stringify(moves(undefined));
    };
    const duel = deploy(placing({ preset: 'classic' }));
    expect(AI_LEVELS.filter((level) => changes(level, duel))).toEqual(['admiral']);
    expect(changes('admiral', deploy(placing({ preset: 'party' }, 3)))).toBe(false);
  });
});

describe('learning', () => {
  const habitsIn = (player, rules = TABLETOP) =>
    Array.from({ length: 20 }, (_, seed) => dealt(player, 9, seed, rules)).filter(
      (layouts) => recollect(memoryOf(layouts), rules).habit,
    ).length;

  it.each(['corner-ship', 'half', 'rim', 'across', 'apart'])('finds the habit %s', (player) =>
    expect(habitsIn(player)).toBe(20),
  );

  it.each(['tabletop', 'russian'])('seldom finds one in random %s layouts', (preset) =>
    expect(habitsIn('random', PRESETS[preset].rules)).toBeLessThanOrEqual(2),
  );

  it('goes by the newer ways of one who has changed them', () => {
    const [once, now] = dealt('random', 2);
    const { layouts } = recollect(memoryOf([now, now, now, once, once, once, once]), TABLETOP);
    expect(layouts.map(({ matches }) => matches)).toEqual([3, 4]);
    expect(layouts[0].chance).toBeGreaterThan(layouts[1].chance);
  });
});

describe('whether memory helped', () => {
  const helped = (past, layout, shots = squaresIn(layout)) =>
    howMemoryHelped(memoryOf(past), TABLETOP, layout, shots);
  const [layout, ...others] = dealt('random', 9);

  it('names an old layout, and how often it was used, only once that has found a ship', () => {
    const past = [layout, others[0], layout];
    expect(helped(past, layout)).toEqual({ kind: 'layout', matches: 2 });
    expect(helped(past, layout, [])).toBeNull();
    expect(helped(past, others[1])).toBeNull();
    expect(helped([], layout)).toBeNull();
  });

  it('does not claim the first ship of a layout that it had no reason to expect', () => {
    expect(helped([...others, layout], layout, squaresIn(layout, 1))).toBeNull();
    expect(helped([...others, layout], layout)).toEqual({ kind: 'layout', matches: 1 });
  });

  it('names a habit only if this fleet kept to it', () => {
    const [next, ...past] = dealt('half', 6);
    expect(helped(past, next)).toEqual({ kind: 'habit', matches: 5 });
    expect(helped(past, next, [{ row: 9, col: 9 }])).toBeNull();
    expect(helped(past, layout)).toBeNull();
  });
});

describe('hiding', () => {
  const opening = [2, 3, 4, 5, 6, 7].map((line) => ({ row: line, col: line }));
  const memory = memoryOf(dealt('random', 9), opening);
  const hitsOn = (hide) => {
    const random = seededRandom(1);
    const squares = Array.from({ length: 600 }, () => squaresIn(hide(random))).flat();
    return squares.filter(({ row, col }) => row === col && row >= 2 && row <= 7).length;
  };

  it('puts fewer ships under the usual opening, but not none', () => {
    const [wary, unwary] = [memory, []].map((given) =>
      hitsOn((random) => hideFleet('admiral', TABLETOP, random, given)),
    );
    expect(wary / unwary).toBeGreaterThan(0.5);
    expect(wary / unwary).toBeLessThan(0.8);
  });

  it('is unchanged for the other levels', () =>
    expect(hideFleet('captain', TABLETOP, seededRandom(1), memory)).toEqual(
      dealLayout(TABLETOP, seededRandom(1)),
    ));
});
