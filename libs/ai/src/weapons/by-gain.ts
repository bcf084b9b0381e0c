import type { Armament, Random, Sector, Weapon, WeaponAim } from '@battleship/engine';
import { whereaboutsIn } from '../odds/chances';
import { readClues } from '../odds/clues';
import { hasDamagedShip } from '../odds/count-placements';
import type { Whereabouts } from '../odds/whereabouts';
import type { Armoury } from './armoury';
import { bestUse, usesOver } from './uses';
import { Valuer } from './worth';

/**
 * The turns that a use may be counted on to gain over a plain shot if it is kept for later. These are
 * well below what it gains on open water, which runs out: higher ones make the admiral hoard.
 */
const GAIN_IF_KEPT: Readonly<Record<Weapon, number>> = {
  airstrike: 1,
  barrage: 1.5,
  torpedo: 0.5,
  strafe: 1,
  sonar: 0.5,
};
/** A smaller gain is within the error of the estimates. */
const LEAST_GAIN = 0.05;
const HOME_EFFORT = 200;

/** The chance that a ship which carries the weapon has not been hit, as the rivals would put it. */
function safetyOf(weapon: Weapon, home: Sector, { clues, hidden }: Whereabouts): number {
  const carriers = home.rules.fleet.filter(
    (ship, index) => ship.weapon === weapon && !home.ships[index]?.isSunk,
  );
  const unhit = carriers.map(({ length }) => {
    const group = clues.groups.findIndex((own) => !own.isSunk && own.length === length);
    return (hidden[group] ?? 0) / (clues.groups[group]?.count ?? 1);
  });
  return unhit.reduce((sum, chance) => sum + chance, 0) / (unhit.length || 1);
}

/**
 * The use that gains most over a plain shot, less what it could gain later, or `null` if none gains
 * by being used now. Later may never come: its ship may sink, or the rival's fleet be found first.
 */
export function useByGain(
  sector: Sector,
  { whereabouts, chances }: { whereabouts: Whereabouts; chances: Float64Array },
  { weapons, home }: Armoury,
  random: Random,
): WeaponAim | null {
  const { isOpen } = whereabouts.clues;
  const valuer = new Valuer(whereabouts, chances, sector.rules.turn);
  const shot = Math.max(...isOpen.map((open, cell) => (open ? valuer.strike([cell]).worth : 0)));
  const hidden = whereabouts.hidden.reduce((sum, ships) => sum + ships, 0);
  const atHome = hasDamagedShip(readClues(home)) ? whereaboutsIn(home, HOME_EFFORT) : null;
  const ifKept = ({ weapon, left }: Armament): number =>
    GAIN_IF_KEPT[weapon] *
    (atHome ? safetyOf(weapon, home, atHome) : 1) *
    Math.min(1, hidden / left);

  const options = weapons.flatMap((armament) => {
    const { weapon } = armament;
    const uses = usesOver(weapon, sector.size, isOpen);
    const best = bestUse(uses, ({ cells }) => valuer.use(weapon, cells).worth, random);
    return best ? [{ aim: best.aim, gain: best.score - shot - ifKept(armament) }] : [];
  });
  const [first] = options.sort((a, b) => b.gain - a.gain);
  return first && first.gain > LEAST_GAIN ? first.aim : null;
}
