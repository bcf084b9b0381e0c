import { fleetFits } from '../layout/deal';
import { refuse, type Refusal } from '../refusal';
import { LIMITS, type LayoutRules, type Range, type Rules } from './rules';

function checkRange(value: number, { min, max }: Range, what: string): Refusal | null {
  return Number.isInteger(value) && value >= min && value <= max
    ? null
    : refuse('invalid-rules', `${what} must be a whole number from ${min} to ${max}.`);
}

export function checkClock(seconds: number | null): Refusal | null {
  return seconds === null
    ? null
    : checkRange(seconds, LIMITS.clockSeconds, 'The seconds on the clock');
}

/** Stands in for `fleetFits`, for a caller that runs its search elsewhere. */
export type Fits = (rules: LayoutRules) => boolean;

function checkRoom(rules: Rules, fits: Fits): Refusal | null {
  if (fits(rules)) return null;
  const [apart, remedy] =
    rules.contact === 'forbidden' ? [' without touching', ', let ships touch,'] : ['', ''];
  return refuse(
    'too-crowded',
    `Too crowded: this fleet cannot fit on ${rules.size} × ${rules.size}${apart}. ` +
      `Use fewer or shorter ships${remedy} or a larger grid.`,
  );
}

/** Why a match cannot be played by these rules, or `null` if it can. */
export function checkRules(rules: Rules, fits: Fits = fleetFits): Refusal | null {
  const { size, fleet, clockSeconds } = rules;
  return (
    checkRange(size, LIMITS.size, 'The size') ??
    checkRange(fleet.length, LIMITS.ships, 'The number of ships') ??
    fleet
      .map((ship) => checkRange(ship.length, LIMITS.shipLength, 'A ship’s length'))
      .find(Boolean) ??
    checkClock(clockSeconds) ??
    checkRoom(rules, fits)
  );
}
