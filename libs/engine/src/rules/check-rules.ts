import { fleetFits } from '../layout/deal';
import { refuse, type Refusal } from '../refusal';
import { LIMITS, type LayoutRules, type Rules } from './rules';
import { hasWeapons } from './weapons';

function checkRange(
  value: number,
  limit: 'size' | 'ships' | 'shipLength' | 'clockSeconds' | 'daysPerTurn',
): Refusal | null {
  const { min, max } = LIMITS[limit];
  return Number.isInteger(value) && value >= min && value <= max
    ? null
    : refuse(`invalid-rules.${limit}`, { min, max });
}

export function checkClock(seconds: number | null): Refusal | null {
  return seconds === null ? null : checkRange(seconds, 'clockSeconds');
}

function checkDays({ daysPerTurn = null, clockSeconds }: Rules): Refusal | null {
  if (daysPerTurn === null) return null;
  return clockSeconds === null
    ? checkRange(daysPerTurn, 'daysPerTurn')
    : refuse('cannot-be-slow.clock');
}

export function checkArming(rules: Rules): Refusal | null {
  return rules.turn === 'salvo' && hasWeapons(rules) ? refuse('invalid-rules.weapons') : null;
}

/** Stands in for `fleetFits`, for a caller that runs its search elsewhere. */
export type Fits = (rules: LayoutRules) => boolean;

function checkRoom(rules: Rules, fits: Fits): Refusal | null {
  const length = Math.max(...rules.fleet.map((ship) => ship.length));
  if (length > rules.size) return refuse('too-crowded.ship', { length, size: rules.size });
  if (fits(rules)) return null;
  return refuse('too-crowded', { size: rules.size, contact: rules.contact });
}

/** Why a match cannot be played by these rules, or `null` if it can. */
export function checkRules(rules: Rules, fits: Fits = fleetFits): Refusal | null {
  const { size, fleet, clockSeconds } = rules;
  return (
    checkRange(size, 'size') ??
    checkRange(fleet.length, 'ships') ??
    fleet.map((ship) => checkRange(ship.length, 'shipLength')).find(Boolean) ??
    checkClock(clockSeconds) ??
    checkDays(rules) ??
    checkArming(rules) ??
    checkRoom(rules, fits)
  );
}
