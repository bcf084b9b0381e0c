import { USES, type Rules, type Weapon } from '@battleship/engine/plain';
import { roundsFor, TOURNAMENT_DEFAULTS, TOURNAMENT_LIMITS, type Settings } from './settings';

/** For the slower of two people to open a match and place a fleet. */
const PLACING_SECONDS = 40;

/**
 * The shots that each captain fires in a duel that is longer than the given share of duels.
 *
 * A captain searches at random, and sinks each ship that they find. Once they have tried a share `x`
 * of the water, a ship of length L is still hidden with chance (1 − x)^L. The duel ends when either
 * captain has found every ship.
 */
export function shotsInDuel({ size, fleet, contact }: Rules, share = 0.5): number {
  const hull = fleet.reduce((squares, { length }) => squares + length, 0);
  // A wreck has 2L + 6 neighbours. Where ships may not touch, about a third of those are shots saved.
  const free = contact === 'forbidden' ? Math.round((2 * hull + 6 * fleet.length) / 3) : 0;
  const water = Math.max(0, size * size - hull - free);
  for (let misses = 0; misses < water; misses++) {
    const untried = 1 - misses / water;
    const allFound = fleet.reduce((chance, { length }) => chance * (1 - untried ** length), 1);
    if (1 - (1 - allFound) ** 2 >= share) return hull + misses;
  }
  return hull + water;
}

/** Roughly what one use saves a captain, in turns of one shot, on a grid of 10 × 10. */
const TURNS_SAVED: Readonly<Record<Weapon, number>> = {
  airstrike: 2,
  barrage: 3,
  torpedo: 3,
  strafe: 1,
  sonar: 0,
};

/** On a small grid the weapons run out of water, so they are never taken to save more than half. */
function withWeapons(shots: number, { fleet }: Rules): number {
  const savings = fleet.map(({ weapon }) => (weapon ? USES[weapon] * TURNS_SAVED[weapon] : 0));
  return Math.max(
    shots / 2,
    savings.reduce((left, saved) => left - saved, shots),
  );
}

/** People take longer when the clock lets them, up to a point. A salvo's shots share one turn. */
function secondsForShot({ clockSeconds, turn }: Rules): number {
  const seconds = Math.min(8, 2 + (clockSeconds ?? Infinity) / 5);
  return turn === 'salvo' ? seconds / 2 : seconds;
}

/** A round lasts as long as the longest of its matches. */
function secondsForLongest(matches: number, rules: Rules): number {
  const shots = withWeapons(shotsInDuel(rules, matches / (matches + 1)), rules);
  return PLACING_SECONDS + 2 * shots * secondsForShot(rules);
}

/** About how long this many players will take, in whole minutes. */
export function estimateMinutes(
  settings: Pick<Settings, 'format' | 'rules' | 'rounds' | 'minutes' | 'breakSeconds' | 'bestOf'>,
  players: number,
): number {
  const { format, rules, minutes, breakSeconds, bestOf } = settings;
  const rounds = roundsFor(settings, players);
  if (rounds === null) return minutes ?? TOURNAMENT_DEFAULTS.minutes;

  const field = Math.max(players, TOURNAMENT_LIMITS.players.min);
  let seconds = (rounds - 1) * breakSeconds;
  for (let toCome = rounds - 1; toCome >= 0; toCome--) {
    if (format === 'knockout') {
      // As many ties as leave a power of two. A best of three goes to a third game half of the time.
      const ties = Math.min(2 ** toCome, field - 2 ** toCome);
      const games = bestOf === 3 ? 3 - 0.5 ** ties : 1;
      seconds += secondsForLongest(ties, rules) + (games - 1) * secondsForLongest(1, rules);
    } else {
      seconds += secondsForLongest(Math.floor(field / 2), rules);
    }
  }
  return Math.ceil(seconds / 60);
}
