import {
  dealLayout,
  PRESETS,
  seededRandom,
  type Layout,
  type Random,
  type Rules,
} from '@battleship/engine';
import { shotsToClear } from '../arena/clear-sector';
import { Captain } from '../levels/captain';
import { isCrowded } from '../odds/rough-chances';

/** A game costs about the square of the sector's area, so larger sectors get fewer. */
const GAMES_ON_TEN_BY_TEN = { oneFleet: 40, usual: 150 };
const LEAST_GAMES = 8;

function meanShots(rules: Rules, games: number, layoutFor: (random: Random) => Layout): number {
  // A crowded fleet is slow to deal, and takes about the same shots however it lies.
  const scaled = isCrowded(rules) ? 0 : Math.round(games * Math.min(1, (10 / rules.size) ** 4));
  const count = Math.max(LEAST_GAMES, scaled);
  const random = seededRandom(1);
  let shots = 0;
  for (let game = 0; game < count; game++)
    shots += shotsToClear(new Captain(), rules, layoutFor(random), random);
  return shots / count;
}

/** How well a fleet was hidden: the mean shots in which the `captain` AI clears it. */
export function hidingOf(rules: Rules, layout: Layout): number {
  return meanShots(rules, GAMES_ON_TEN_BY_TEN.oneFleet, () => layout);
}

/**
 * The `captain` AI's means from `battleship arena`, as in docs/ai.md. Playing enough games to know
 * them as well would take a minute. How a sinking is told makes no difference that shows.
 */
export const MEASURED: readonly (readonly [Rules, number])[] = [
  [PRESETS.classic.rules, 44.7],
  [PRESETS.salvo.rules, 53.7],
  [PRESETS.russian.rules, 57.4],
  [{ ...PRESETS.party.rules, ...PRESETS.party.format.crowd }, 29.3],
];

/** What decides how long a sector takes to clear. */
function searchOf({ size, contact, turn, fleet }: Rules): string {
  return [size, contact, turn === 'salvo', ...fleet.map(({ length }) => length).sort()].join();
}

export function usualShots(rules: Rules): number {
  const measured = MEASURED.find(([known]) => searchOf(known) === searchOf(rules));
  return (
    measured?.[1] ??
    meanShots(rules, GAMES_ON_TEN_BY_TEN.usual, (random) => dealLayout(rules, random))
  );
}
