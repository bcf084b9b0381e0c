// What a shot, and the use of a weapon, do to a match.
import { sameSquare, type Square } from '../geometry/square';
import type { MatchEvent, Seat } from '../log/events';
import { payerOf } from './arsenal';
import type { Orders } from './captain';
import type { Match, MatchChanges } from './match';

export function ordersFor(target?: Seat, squares: readonly Square[] = []): Orders | null {
  return target === undefined || squares.length === 0 ? null : { target, squares };
}

function without(orders: Orders | null, known: readonly Square[]): Orders | null {
  const isWanted = (square: Square): boolean => !known.some((at) => sameSquare(at, square));
  return orders && ordersFor(orders.target, orders.squares.filter(isWanted));
}

export function landShot(match: Match, shot: MatchEvent<'ShotFired'>): MatchChanges {
  const shots = match.salvo?.shots ?? match.shotsAt(shot.target);
  const landed = (match.salvo?.landed ?? 0) + 1;
  const isLast = landed >= shots || (match.salvo?.weapon === 'torpedo' && shot.result !== 'miss');
  const captains = match.captains.map((captain) => {
    if (captain.seat === shot.target) {
      const sector = captain.sector.withImpact(shot);
      return captain.with({
        sector: isLast ? sector.withFreeWater(landed) : sector,
        outAt: sector.shipsAfloat === 0 ? shot.version : null,
      });
    }
    if (captain.seat !== shot.seat) return captain;
    return captain.with({
      orders: shot.result === 'miss' ? without(captain.orders, [shot.square]) : null,
      shots: captain.shots + 1,
      hits: captain.hits + (shot.result === 'miss' ? 0 : 1),
      hasAimed: captain.hasAimed || !shot.auto,
      timeouts: shot.auto ? captain.timeouts + (isLast ? 1 : 0) : 0,
      skips: 0,
      movedAt: shot.version,
    });
  });
  const salvo = isLast ? null : { ...match.salvo, shots, landed };
  return { captains, turn: null, deadline: null, salvo };
}

export function launch(match: Match, use: MatchEvent<'WeaponUsed'>): MatchChanges {
  const { weapon } = use;
  const squares = match.findCaptain(use.target)?.sector.openInReach(use) ?? [];
  const captains = match.captains.map((captain) => {
    if (captain.seat === use.target) return captain.with({ sector: captain.sector.withUse(use) });
    if (captain.seat !== use.seat) return captain;
    return captain.with({
      orders: without(captain.orders, use.contact === false ? squares : []),
      usesBy: captain.usesBy.concat(payerOf(match.rules.fleet, captain, weapon) ?? []),
      hasAimed: true,
      timeouts: 0,
      skips: 0,
      movedAt: use.version,
    });
  });
  const salvo = weapon === 'sonar' ? null : { weapon, shots: squares.length, landed: 0 };
  return { captains, turn: null, deadline: null, salvo };
}
