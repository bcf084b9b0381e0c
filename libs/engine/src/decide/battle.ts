import { sameSquare, type Square } from '../geometry/square';
import type { Fact, ResignationReason, Seat } from '../log/events';
import type { Captain } from '../match/captain';
import type { Match } from '../match/match';
import { refuse, type Refusal } from '../refusal';
import type { Weapon } from '../rules/weapons';
import type { Fire } from './commands';
import type { Draft } from './draft';
import { checkPhase } from './guards';
import { endMove, passTurn } from './turns';
import { checkWeapon, useWeapon } from './weapons';

function checkTurn(match: Match, seat: Seat, aimedIn: number): Refusal | null {
  if (match.isPaused) return refuse('paused');
  if (match.turn?.seat !== seat) return refuse('not-your-turn');
  if (match.turn.version === aimedIn) return null;
  return refuse('stale-turn');
}

function checkAim(match: Match, seat: Seat, { target, squares }: Fire): Refusal | null {
  const rival = match.rivalsOf(seat).find((captain) => captain.seat === target);
  if (!rival) return refuse('invalid-target');
  const shots = match.shotsAt(target);
  if (squares.length !== shots) {
    return refuse('wrong-shot-count', { wanted: shots, given: squares.length });
  }
  return checkSquares(match, rival, squares, 'repeated-square');
}

/** Why these are not all open squares of the rival's sector, each named once, if they are not. */
export function checkSquares(
  match: Match,
  { seat: target, sector }: Captain,
  squares: readonly Square[],
  ifRepeated: 'repeated-square' | 'repeated-square.orders',
): Refusal | null {
  for (const [index, square] of squares.entries()) {
    if (sector.markAt(square) !== 'open') return sector.checkShot(square, match.chartOf(target));
    if (squares.slice(0, index).some((earlier) => sameSquare(earlier, square))) {
      return refuse(ifRepeated, { square: match.chartOf(target).labels(square) });
    }
  }
  return null;
}

function fireWeapon(draft: Draft, seat: Seat, weapon: Weapon, command: Fire): Refusal | null {
  const { target, squares, direction } = command;
  const [square] = squares;
  if (!square || squares.length > 1)
    return refuse('wrong-shot-count.weapon', { given: squares.length });
  const aim = { weapon, square, direction };
  const refusal = checkWeapon(draft.match, seat, target, aim);
  if (!refusal) useWeapon(draft, seat, target, aim);
  return refusal;
}

/** With `auto` the shot is the clock's, as when the audit fires one again. */
export function fire(draft: Draft, { seat }: Captain, command: Fire, auto = false): Refusal | null {
  const { match } = draft;
  const untimely = checkPhase(match, 'battle', 'fire') ?? checkTurn(match, seat, command.turn);
  if (untimely) return untimely;
  if (command.weapon) return fireWeapon(draft, seat, command.weapon, command);
  const refusal = checkAim(match, seat, command);
  if (refusal) return refusal;
  shoot(draft, { seat, target: command.target, ...(auto && { auto }) }, command.squares);
  return null;
}

/** Resolves a turn's shots in order, and then says who plays next. */
export function shoot(
  draft: Draft,
  shooter: Pick<Fact<'ShotFired'>, 'seat' | 'target' | 'auto' | 'ordered'>,
  squares: readonly Square[],
): void {
  let struck = false;
  for (const square of squares) {
    const impact = draft.match.captain(shooter.target).sector.resolve(square);
    draft.record({ type: 'ShotFired', ...shooter, ...impact });
    struck ||= impact.result !== 'miss';
  }
  endMove(draft, shooter.seat, struck);
}

export function resignCaptain(draft: Draft, seat: Seat, reason: ResignationReason): void {
  draft.record({ type: 'CaptainResigned', seat, reason });
  if (!draft.match.turn) passTurn(draft, seat);
}
