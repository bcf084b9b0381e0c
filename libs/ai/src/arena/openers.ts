import { Sector, type Random, type Rules, type Square } from '@battleship/engine';
import { admiralsShares } from '../hiding/hide-fleet';
import { Admiral } from '../levels/admiral';
import { takeInOrderOfPreference } from '../levels/preferences';
import type { Shooter } from '../levels/shooter';
import { SHOOTERS } from '../levels/shooters';
import { hasLead } from '../levels/unresolved-hits';
import { OPENING_SHOTS, type Memory } from '../memory/past-match';
import { NO_HABIT } from '../odds/habit';

export const OPENER_NAMES = ['steady', 'knowing'] as const;
export type OpenerName = (typeof OPENER_NAMES)[number];

type Gunner = Pick<Shooter, 'aim'>;

/** How a player fires, who has always opened in one way, at an admiral that has this memory of them. */
type Opener = (opening: readonly Square[], memory: Memory, rules: Rules) => Gunner;

/** The squares that the captain would fire at first, if they all missed. */
export function drawOpening(rules: Rules, random: Random): Square[] {
  let sector = Sector.empty(rules);
  for (let shot = 0; shot < OPENING_SHOTS; shot++) {
    for (const square of SHOOTERS.captain.aim(sector, 1, random)) {
      sector = sector.withImpact({ square, result: 'miss' });
    }
  }
  return sector.impacts.map(({ square }) => square);
}

/** Opens as ever, breaking off to follow a hit, and then plays as the captain does. */
const steady: Opener = (opening) => ({
  aim: (sector, count, random) => {
    const left = hasLead(sector) ? [] : opening.filter((at) => sector.markAt(at) === 'open');
    return takeInOrderOfPreference(
      [left.slice(0, count), SHOOTERS.captain.aim(sector, count, random)],
      count,
      random,
    );
  },
});

/** Has opened so as a feint, and now aims as an admiral that knows each spot's very chance. */
const knowing: Opener = (_, memory, { size }) =>
  new Admiral([
    { ...NO_HABIT, chance: 0 },
    { ...NO_HABIT, liking: admiralsShares(memory, size), chance: 1 },
  ]);

/** Players against whom the arena measures how the admiral hides. */
export const OPENERS: Readonly<Record<OpenerName, Opener>> = { steady, knowing };
