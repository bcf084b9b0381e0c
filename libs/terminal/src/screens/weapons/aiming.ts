import {
  checkArmed,
  checkWeapon,
  exampleSquare,
  hasWeapons,
  needsDirection,
  worded,
  type Chart,
  type Match,
  type Result,
  type Seat,
  type Square,
  type WeaponAim,
} from '@battleship/engine';
import { inWords, terminalWeaponText as t } from '@battleship/words';
import type { Span } from '../../draw/line';
import { exampleAim, parseAim, weaponIn, wordsIn } from './typed-aim';

/** An entry that would use one of the weapons that this captain has left, if they have any. */
export function exampleUse(match: Match, seat: Seat, chart: Chart): string | null {
  const usable = match.weaponsOf(seat).findLast(({ left }) => left > 0);
  return usable ? exampleAim(usable.weapon, chart) : null;
}

/** The use that an entry asks for, or why it cannot be made. `null` if it is to be read as a square. */
export function useIn(
  typed: string,
  match: Match,
  seat: Seat,
  target: Seat,
): Result<WeaponAim> | null {
  const chart = match.chartOf(target);
  if (!hasWeapons(match.rules) || wordsIn(typed, chart).length === 0) return null;
  const weapon = weaponIn(typed);
  if (!weapon) {
    const example = exampleUse(match, seat, chart);
    if (example === null) return null;
    return worded('square-malformed', t('unknown', { square: exampleSquare(chart), example }));
  }
  const aim = inWords(checkArmed(match, seat, weapon)) ?? parseAim(typed, weapon, chart);
  return aim.ok ? (inWords(checkWeapon(match, seat, target, aim.value)) ?? aim) : aim;
}

export interface Preview {
  /** The squares that Enter would strike, or sound. */
  readonly squares: readonly Square[];
  /** What the weapon does and how it is typed, or why it cannot be used. */
  readonly hint: Span;
}

/** What to show of an entry that names a weapon, while it is being typed. */
export function previewOf(typed: string, match: Match, seat: Seat, target: Seat): Preview | null {
  const weapon = hasWeapons(match.rules) ? weaponIn(typed) : undefined;
  if (!weapon) return null;
  const unarmed = inWords(checkArmed(match, seat, weapon));
  if (unarmed) return { squares: [], hint: { tone: 'wreck', text: unarmed.message } };
  const chart = match.chartOf(target);
  const aim = parseAim(typed, weapon, chart);
  const { sector } = match.captain(target);
  // Until it has its direction, only the square itself is shown.
  const reach = (use: WeaponAim): Square[] =>
    needsDirection(weapon) && !use.direction ? [use.square] : sector.openInReach(use);
  const example = t('example', { example: exampleAim(weapon, chart) });
  return {
    squares: aim.ok ? reach(aim.value) : [],
    hint: { tone: 'heading', text: [t(`does.${weapon}`), example].join(' ') },
  };
}
