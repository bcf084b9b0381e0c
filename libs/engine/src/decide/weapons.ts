import type { Lettered } from '@battleship/words';
import { needsDirection, plainAim, torpedoDirections, type WeaponAim } from '../geometry/reach';
import { isInside } from '../geometry/square';
import type { Seat } from '../log/events';
import type { Match } from '../match/match';
import { refuse, type Refusal } from '../refusal';
import type { Weapon } from '../rules/weapons';
import type { Draft } from './draft';
import { endMove } from './turns';

/** Why this captain cannot use the weapon, wherever it is aimed, or `null` if they can. */
export function checkArmed(match: Match, seat: Seat, weapon: Weapon): Refusal | null {
  const armament = match.weaponsOf(seat).find((own) => own.weapon === weapon);
  if (!armament) return refuse('no-such-weapon', { weapon });
  if (armament.isLost) return refuse('weapon-lost', { weapon });
  return armament.left > 0 ? null : refuse('weapon-spent', { weapon });
}

function checkReach(match: Match, target: Seat, aim: WeaponAim): Refusal | null {
  const { sector } = match.captain(target);
  const { weapon, square, direction } = aim;
  const { size } = sector;
  if (!isInside(square, size)) return refuse('outside-sector', { last: size - 1 });
  if (needsDirection(weapon) && !direction) return refuse('direction-missing', { weapon });
  const chart = match.chartOf(target);
  if (weapon === 'torpedo' && direction && !torpedoDirections(square, size).includes(direction)) {
    const end = (at: number): Lettered =>
      chart.labels(direction === 'across' ? { ...square, col: at } : { ...square, row: at });
    return refuse('not-an-edge', { direction, first: end(0), last: end(size - 1) });
  }
  return sector.openInReach(aim).length > 0
    ? null
    : refuse('nothing-in-reach', { weapon, square: chart.labels(square) });
}

/** Why this use would be refused on the captain's turn, or `null`. It rests on public facts alone. */
export function checkWeapon(
  match: Match,
  seat: Seat,
  target: Seat,
  aim: WeaponAim,
): Refusal | null {
  if (!match.rivalsOf(seat).some((rival) => rival.seat === target)) return refuse('invalid-target');
  return checkArmed(match, seat, aim.weapon) ?? checkReach(match, target, aim);
}

/** Resolves a use that has passed `checkWeapon`, and then says who plays next. */
export function useWeapon(draft: Draft, seat: Seat, target: Seat, aim: WeaponAim): void {
  const { sector } = draft.match.captain(target);
  const squares = sector.openInReach(aim);
  const use = { type: 'WeaponUsed', seat, target, ...plainAim(aim) } as const;
  let struck = false;
  if (aim.weapon === 'sonar') {
    draft.record({ ...use, contact: squares.some((square) => sector.shipAt(square)) });
  } else {
    draft.record(use);
    for (const square of squares) {
      const impact = draft.match.captain(target).sector.resolve(square);
      draft.record({ type: 'ShotFired', seat, target, ...impact });
      struck ||= impact.result !== 'miss';
      if (struck && aim.weapon === 'torpedo') break;
    }
  }
  endMove(draft, seat, struck);
}
