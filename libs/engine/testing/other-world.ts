// For tests of secrets: the same match, with the ships that nobody has found lying somewhere else.
import { allSquares, sameSquare } from '../src/geometry/square';
import { checkLayout } from '../src/layout/check-layout';
import { allPlacements, squaresOf } from '../src/layout/placement';
import { statesOf } from '../src/log/match-log';
import { pick, shuffled } from '../src/random';

/** Whether a fleet that lay so would have given this shot, or this sonar, the same answer. */
function agrees({ event, before }, layout) {
  const ships = layout.map((place, index) => squaresOf(place, before.rules.fleet[index].length));
  const shipAt = (square) => ships.findIndex((ship) => ship.some((at) => sameSquare(at, square)));
  const isWhole = (square) => before.markAt(square) !== 'hit';
  const { row, col } = event.square;
  if (event.type === 'WeaponUsed') {
    const isNear = (at) => Math.abs(at.row - row) <= 1 && Math.abs(at.col - col) <= 1;
    return event.contact === ships.flat().filter(isNear).some(isWhole);
  }
  const ship = shipAt(event.square);
  if (ship < 0) return event.result === 'miss';
  if (ships[ship].filter(isWhole).length > 1) return event.result === 'hit';
  return event.ship === ship && (event.squares ?? []).every((at) => shipAt(at) === ship);
}

/** Moves each ship in turn to wherever it could have been, one that has been hit included. */
function moved(rules, original, findings, random) {
  const isPossible = (layout) =>
    findings.every((finding) => agrees(finding, layout)) && !checkLayout(rules, layout);
  // Two ships may also have been each other, which no move of one alone would try.
  const [one, other] = [0, 1].map(() => pick(random, [...original.keys()]));
  const swapped = original.with(one, original[other]).with(other, original[one]);
  let layout = isPossible(swapped) ? swapped : original;
  for (const [index, { length }] of rules.fleet.entries()) {
    const tries = shuffled(random, allPlacements(length, rules.size));
    layout = tries.map((place) => layout.with(index, place)).find(isPossible) ?? layout;
  }
  return layout;
}

/**
 * A layout for each `FleetPlaced` of a whole log, by its version. Those that the player was entitled
 * to, as their own or as an ally's at the time, stay. The others differ as far as the answers to every
 * shot and sonar allow, also those that a rewind took back. None of this asks `redact`.
 */
export function layoutsElsewhere(events, playerId, random) {
  const states = statesOf(events);
  const placed = events.filter(({ type }) => type === 'FleetPlaced');
  return new Map(
    placed.map(({ version, seat, layout }) => {
      const match = states[version - 1];
      if (match.captainOf(playerId)?.side === match.captain(seat).side) return [version, layout];
      const next = placed.find((later) => later.version > version && later.seat === seat);
      const findings = events
        .slice(version, next?.version)
        .filter(({ type, weapon }) => type === 'ShotFired' || weapon === 'sonar')
        .filter(({ target }) => target === seat)
        .map((event) => ({ event, before: states[event.version - 2].captain(seat).sector }));
      return [version, moved(match.rules, layout, findings, random)];
    }),
  );
}

/** A shot or any weapon, at anybody, anywhere. It is often refused, and a refusal could tell too. */
export function wildFire(match, random) {
  const seats = match.captains.map(({ seat }) => seat);
  const rivals = match.rivalsOf(match.turn.seat).map(({ seat }) => seat);
  const weapons = match.weaponsOf(match.turn.seat).map(({ weapon }) => weapon);
  const weapon = pick(random, [null, ...weapons]);
  return {
    type: 'fire',
    turn: match.turn.version,
    target: pick(random, random() < 0.9 ? rivals : seats),
    squares: [pick(random, allSquares(match.rules.size))],
    ...(weapon && { weapon, direction: pick(random, ['across', 'down']) }),
  };
}
