import {
  allPlacements,
  checkPlacement,
  dealLayout,
  PRESETS,
  Sector,
  seededRandom,
  shuffled,
  squareIndex,
} from '@battleship/engine';
import { SHOOTERS } from '../src/levels/shooters';

export const rulesFor = (size, lengths, more = {}) => ({
  ...PRESETS.classic.rules,
  size,
  fleet: lengths.map((length) => ({ name: 'Ship', length })),
  ...more,
});

/**
 * What is known of a dealt sector after some shots, short of the last sinking. Sonar is used
 * anywhere before each shot whose number is in `soundings`.
 */
export function afterShots(rules, seed, count, aim, soundings = []) {
  const random = seededRandom(seed);
  let known = Sector.empty(rules);
  let real = known.withLayout(dealLayout(rules, random));
  while (known.impacts.length < count) {
    for (const shot of soundings) {
      if (shot !== known.impacts.length) continue;
      const use = { weapon: 'sonar', square: anywhere(known, random) };
      const contact = known.openInReach(use).some((square) => real.shipAt(square));
      known = known.withUse({ ...use, contact });
    }
    const impact = real.resolve(aim(known, random));
    real = real.withImpact(impact);
    if (real.shipsAfloat === 0) break;
    known = known.withImpact(impact).withFreeWater(1);
  }
  return known;
}
export const anywhere = (sector, random) => shuffled(random, sector.openSquares())[0];
export const asCaptain = (sector, random) => SHOOTERS.captain.aim(sector, 1, random)[0];

/** Tries every layout, and keeps those in which the engine would have answered each shot and sounding alike. */
export function bruteForce(known) {
  const { rules, size, impacts } = known;
  const answers = JSON.stringify(impacts);
  const counts = new Array(size ** 2).fill(0);
  /** The open squares of each layout's ships. */
  const layouts = [];
  const place = (layout) => {
    const ship = rules.fleet[layout.length];
    if (ship) {
      for (const placement of allPlacements(ship.length, size)) {
        const isOnMiss = Sector.empty({ ...rules, fleet: [ship] })
          .withLayout([placement])
          .ships[0].squares.some((square) => known.markAt(square) === 'miss');
        if (!isOnMiss && !checkPlacement(rules, layout, layout.length, placement))
          place([...layout, placement]);
      }
      return;
    }
    const start = Sector.empty(rules).withLayout(layout);
    const soundsAlike = ({ contact, squares }) =>
      contact === squares.some((at) => start.shipAt(at));
    if (!known.soundings.every(soundsAlike)) return;
    const end = impacts.reduce((real, { square }) => real.withImpact(real.resolve(square)), start);
    if (JSON.stringify(end.impacts) !== answers) return;
    const cells = start.ships
      .flatMap(({ squares }) => squares)
      .filter((square) => known.markAt(square) === 'open')
      .map((square) => squareIndex(square, size));
    layouts.push(cells);
    for (const cell of cells) counts[cell]++;
  };
  place([]);
  const total = layouts.length;
  const chanceOfAny = (squares) =>
    layouts.filter((cells) => squares.some((at) => cells.includes(squareIndex(at, size)))).length /
    total;
  return { total, chances: counts.map((count) => count / total), chanceOfAny };
}

export const largestGap = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));
