import {
  AI_LEVELS,
  armed,
  checkWeapon,
  DIRECTIONS,
  allSquares,
  needsDirection,
  PRESETS,
  replay,
  Sector,
  seededRandom,
  WEAPONS,
} from '@battleship/engine';
import { deploy, placing, player, smallRules, Table } from '@battleship/engine/testing';
import fc from 'fast-check';
import { afterShots, anywhere, bruteForce, rulesFor } from '../../testing/brute-force';
import { playDuels } from '../arena/play-duels';
import { summariseDuels } from '../arena/summarise';
import { chooseMove } from '../choose-move';
import { OPEN_MINDED, SHOOTERS } from '../levels/shooters';
import { valueMoves } from './value-moves';

const { rules: ADVANCED } = PRESETS.advanced;
const at = (row, col) => ({ row, col });
const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** Plays to the end. No move may be refused, or go to water that sonar has found clear. */
function playOutAs(level, table) {
  for (let seed = 0; table.match.turn; seed++) {
    const move = chooseMove({ level, seed, events: table.log.visibleTo('onlooker') });
    const { sector } = table.match.captain(move.target);
    const reached = move.weapon
      ? sector.openInReach({ ...move, square: move.squares[0] })
      : move.squares;
    expect(reached.every((square) => sector.isClear(square))).toBe(false);
    table.send(table.match.turn.seat, move);
  }
  expect(table.match.isContested).toBe(false);
  return table.log.events.filter(({ type }) => type === 'WeaponUsed');
}

const armedRules = fc
  .tuple(smallRules, fc.array(fc.constantFrom(...WEAPONS), { minLength: 12, maxLength: 12 }))
  .filter(([{ turn }]) => turn !== 'salvo')
  .map(([rules, weapons]) => ({
    ...rules,
    fleet: rules.fleet.map((ship, index) => ({ ...ship, weapon: weapons[index] })),
  }));

describe.each(AI_LEVELS)('the %s', (level) => {
  it.each(WEAPONS)('uses the %s', (weapon) => {
    const fleet = [3, 3, 2].map((length) => ({ name: 'Ship', length, weapon }));
    const table = deploy(placing({ preset: 'classic', rules: { size: 7, fleet } }));
    expect(playOutAs(level, table).length).toBeGreaterThan(0);
  });

  it('plays any armed rules to the end', () => {
    fc.assert(
      fc.property(armedRules, fc.nat(), (rules, seed) => {
        playOutAs(level, deploy(placing({ preset: 'classic', rules }, 2, seed)));
      }),
      { seed: 1, numRuns: 8 },
    );
  });

  it('plays an armed party in sides, and never fires at an ally', () => {
    const fleet = armed(rulesFor(6, [4, 3, 2]).fleet);
    const table = new Table({ preset: 'party', rules: { size: 6, fleet } });
    for (const name of [0, 1, 2, 3]) table.send(player(name), { type: 'join' });
    table.send(0, { type: 'dealSides', sides: 2 });
    table.send(0, { type: 'start' });
    expect(playOutAs(level, deploy(table)).length).toBeGreaterThan(3);
    const sides = table.match.captains.map(({ side }) => side);
    const shots = table.log.events.filter(({ type }) => type === 'ShotFired');
    expect(new Set(sides).size).toBe(2);
    expect(shots.filter(({ seat, target }) => sides[seat] === sides[target])).toEqual([]);
  });

  it('follows a contact', () => {
    const use = { weapon: 'sonar', square: at(8, 1), contact: true };
    const sector = Sector.empty(ADVANCED).withUse(use);
    for (let seed = 0; seed < 10; seed++) {
      const [square] = SHOOTERS[level].aim(sector, 1, seededRandom(seed));
      expect(sector.openInReach(use)).toContainEqual(square);
    }
  });
});

describe('the value of a use', () => {
  it('is given for every use that the rules allow, and for no other', () => {
    const table = deploy(placing({ preset: 'advanced' }));
    const use = (weapon) => table.send(table.match.turn.seat, { ...table.aim('A1'), weapon });
    for (const weapon of ['sonar', 'sonar', 'airstrike', 'airstrike']) use(weapon);
    for (const label of ['A2', 'A2', 'B1', 'B1']) table.fire(label);
    const match = replay(table.log.visibleTo('onlooker'));
    const allowed = WEAPONS.flatMap((weapon) =>
      allSquares(10).flatMap((square) =>
        needsDirection(weapon)
          ? DIRECTIONS.map((direction) => ({ weapon, square, direction }))
          : [{ weapon, square }],
      ),
    ).filter((aim) => checkWeapon(match, 0, 1, aim) === null);
    const { uses } = valueMoves(match.captain(1).sector, WEAPONS);
    expect(uses.map(({ aim }) => aim)).toEqual(allowed);
  });

  it.each([
    [[3], 1e-9],
    [[3, 2], 0.1],
  ])('has the hits that brute force finds, and nearly its chance, for %j', (fleet, error) => {
    for (let seed = 0; seed < 4; seed++) {
      const sector = afterShots(rulesFor(5, fleet), seed, 3, anywhere, [1]);
      const truth = bruteForce(sector);
      for (const { aim, hits, chance } of valueMoves(sector, WEAPONS).uses) {
        const squares = sector.openInReach(aim);
        const any = truth.chanceOfAny(squares);
        const struck = total(squares.map((square) => truth.chanceOfAny([square])));
        expect(Math.abs(chance - any)).toBeLessThan(error);
        expect(hits).toBeCloseTo({ sonar: 0, torpedo: chance }[aim.weapon] ?? struck, 9);
      }
    }
  });

  it('is 1 for the best shot of a search, and nothing for sonar whose answer is known', () => {
    const sector = Sector.empty(ADVANCED);
    expect(Math.max(...valueMoves(sector, []).shots)).toBeCloseTo(1, 2);
    for (const contact of [true, false]) {
      const aim = { weapon: 'sonar', square: at(4, 4) };
      const { uses } = valueMoves(sector.withUse({ ...aim, contact }), ['sonar']);
      expect(uses[44]).toEqual({ aim, worth: 0, hits: 0, chance: Number(contact) });
    }
  });
});

describe('the admiral', () => {
  const arm = (sector, weapon) =>
    SHOOTERS.admiral.arm(
      sector,
      { weapons: [{ weapon, left: 1 }], home: Sector.empty(ADVANCED) },
      seededRandom(1),
    );
  const hitAt = (sector, ...squares) =>
    squares.reduce((known, square) => known.withImpact({ square, result: 'hit' }), sector);

  it('strafes along a damaged ship', () => {
    const sector = hitAt(Sector.empty(ADVANCED), at(4, 0), at(4, 1));
    expect(arm(sector, 'strafe')).toEqual({
      weapon: 'strafe',
      square: at(4, 3),
      direction: 'across',
    });
  });

  it('keeps a weapon for a better moment, unless its ship is about to sink', () => {
    const sector = Sector.empty(ADVANCED);
    // Only the ship of two can lie here, and it carries the sonar.
    const home = [at(1, 0), at(0, 2)].reduce(
      (known, square) => known.withImpact({ square, result: 'miss' }),
      hitAt(sector, at(0, 0)),
    );
    // Over equally likely layouts, sonar on open water gains a little less than it would later.
    const weapons = [{ weapon: 'sonar', left: 1 }];
    const use = (home) => OPEN_MINDED.arm(sector, { weapons, home }, seededRandom(1));
    expect([use(sector), use(home)?.weapon]).toEqual([null, 'sonar']);
  });

  it('beats an admiral without weapons, in duels that the seed alone decides', () => {
    const games = Array.from({ length: 8 }, (_, seed) => ({ seed, firstSeat: seed % 2 }));
    const duellists = [false, true].map((isUnarmed) => ({ level: 'admiral', isUnarmed }));
    const play = (some) => playDuels({ duellists, rules: ADVANCED, games: some }, () => 0);
    const duels = play(games);
    const { wins, uses, turns } = summariseDuels(duels);
    expect(wins.won).toBeGreaterThanOrEqual(7);
    expect([uses[0] > 6, uses[1], turns[0] < 28]).toEqual([true, 0, true]);
    expect(play(games.slice(7))).toEqual(duels.slice(7));
    for (const { firstSeat, winner, turns } of duels)
      expect(turns[firstSeat] - turns[1 - firstSeat]).toBe(Number(winner === firstSeat));
  });
});
