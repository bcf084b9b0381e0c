import { AI_LEVELS, checkLayout, PRESETS, seededRandom } from '@battleship/engine';
import { deploy, placing, playOut, smallRules } from '@battleship/engine/testing';
import fc from 'fast-check';
import { chooseMove } from './choose-move';
import { hideFleet } from './hiding/hide-fleet';
import { reviewMatch } from './review/review';

const onFive = (lengths, changes) => ({
  ...PRESETS.junior.rules,
  fleet: lengths.map((length) => ({ name: 'Ship', length })),
  ...changes,
});
/** Each with a seed. */
const EXTREMES = [
  onFive([5, 5, 5, 5, 5], { sinking: 'name' }),
  onFive([5, 5, 5], { contact: 'forbidden', turn: 'salvo' }),
  onFive(Array(9).fill(1), { contact: 'forbidden' }),
  // Its third salvo has more guns than there are squares left.
  onFive(Array(12).fill(1), { turn: 'salvo' }),
  onFive([1]),
].map((rules) => [rules, 1]);

function forSmallRules(numRuns, check) {
  const settings = { seed: 1, numRuns: numRuns + EXTREMES.length, examples: EXTREMES };
  fc.assert(fc.property(smallRules, fc.nat(), check), settings);
}

describe.each(AI_LEVELS)('on grids of 5 to 7, the %s', (level) => {
  it('hides any fleet legally', () => {
    forSmallRules(20, (rules, seed) => {
      expect(checkLayout(rules, hideFleet(level, rules, seededRandom(seed)))).toBeNull();
    });
  });

  it('plays a duel or a party to the end with only legal moves', () => {
    forSmallRules(8, (rules, seed) => {
      const captains = seed % 4 === 0 ? 3 : 2;
      const table = deploy(
        placing({ preset: captains > 2 ? 'party' : 'classic', rules }, captains, seed),
      );
      while (table.match.turn) {
        const events = table.log.visibleTo('onlooker');
        table.send(table.match.turn.seat, chooseMove({ level, seed, events }));
      }
      expect(table.match.afloat).toHaveLength(1);
    });
  });
});

it('reviews a match on a grid of 5 to 7 with figures that are all in range', () => {
  forSmallRules(4, (rules, seed) => {
    const table = playOut(deploy(placing({ preset: 'classic', rules }, 2, seed)));
    const { shots, captains, usualShotsToFind } = reviewMatch(table.log.visibleTo('onlooker'));
    const shares = [
      ...shots.flatMap(({ chances }) => chances),
      ...captains.map(({ accuracy }) => accuracy ?? 0),
    ];
    expect(shares.filter((share) => !(share >= 0 && share <= 1 + 1e-9))).toEqual([]);
    const shipSquares = rules.fleet.reduce((sum, { length }) => sum + length, 0);
    for (const count of [usualShotsToFind, ...captains.map(({ shotsToFind }) => shotsToFind)]) {
      expect(count).toBeGreaterThanOrEqual(shipSquares);
      expect(count).toBeLessThanOrEqual(rules.size ** 2);
    }
  });
});
