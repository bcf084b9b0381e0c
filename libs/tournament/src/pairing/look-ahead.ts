import { type Random, randomBelow, seededRandom } from '@battleship/engine';
import { bestMatching, type Edge, type Matching } from './matching';
import { canMeet, edgesOf, type Seat, weightOf } from './swiss-field';

/** Ways of playing out the remaining rounds that are tried before giving up. */
const PLANS = 16;
/** Changes to the best round that are tried before settling for a round of a plan. */
const VARIATIONS = 6;

/**
 * A round can be fine in itself and still leave a later one impossible: six players who have each
 * met the three of the other half are left as two triangles. This returns `best`, which pairs
 * every seat, unless it leads to such a dead end and another round does not.
 */
export function avoidDeadEnd(
  seats: readonly Seat[],
  best: Matching<Seat>,
  roundsLeft: number,
): Matching<Seat> {
  const fewest = seats.reduce((least, seat) => Math.min(least, rivalsLeft(seat, seats)), Infinity);
  const rounds = Math.min(roundsLeft, fewest);
  // While each can still meet half of the field, all can be paired (Dirac's theorem).
  if (rounds <= 1 || fewest - (rounds - 1) >= seats.length / 2) return best;

  const edges = edgesOf(seats, Infinity);
  const open = inOrderOfIds(edges);
  const leadsOn = (round: Matching<Seat>): boolean =>
    plan(without(open, round), seats.length, rounds - 1) !== null;
  if (leadsOn(best)) return best;

  const planned = plan(open, seats.length, rounds);
  if (!planned) return best;
  const variations = best
    .toSorted(([a], [b]) => b.place - a.place)
    .slice(0, VARIATIONS)
    .map((pair) => bestMatching(without(edges, [pair])))
    .filter((round) => round.length === best.length);
  // One is always found: what is left of a plan after its first round is a plan.
  return [...variations, ...planned].sort((a, b) => worth(b) - worth(a)).find(leadsOn) ?? best;
}

/** A bound is enough in a large field, and saves asking after every two of its players. */
function rivalsLeft(seat: Seat, seats: readonly Seat[]): number {
  const atLeast = seats.length - 2 - seat.met.size;
  if (seat.player && atLeast > 200) return atLeast;
  return seats.filter((other) => canMeet(seat, other)).length;
}

/**
 * Full rounds with no pair twice, found by drawing one after another. Finding them for certain is
 * NP-hard, but a draw depends only on the attempt, the rounds left and who may meet. So a plan
 * that is found now is found again next round, whatever the results, and need not be stored.
 */
function plan(open: readonly Edge<Seat>[], size: number, rounds: number): Matching<Seat>[] | null {
  for (let attempt = 0; attempt < PLANS; attempt++) {
    const planned: Matching<Seat>[] = [];
    let rest = open;
    while (planned.length < rounds) {
      const round = drawRound(rest, size, (rounds - planned.length) * PLANS + attempt);
      if (round.length * 2 < size) break;
      planned.push(round);
      rest = without(rest, round);
    }
    if (planned.length === rounds) return planned;
  }
  return null;
}

/** A few edges for each seat nearly always do, and are much quicker to match than all. */
function drawRound(open: readonly Edge<Seat>[], size: number, seed: number): Matching<Seat> {
  const edges = mixed(seededRandom(seed), open);
  const round = bestMatching(edges.slice(0, 4 * size));
  return round.length * 2 === size ? round : bestMatching(edges);
}

/** With no trace of the standings, which change from round to round. */
function inOrderOfIds(edges: readonly Edge<Seat>[]): Edge<Seat>[] {
  const idOf = (seat: Seat): string => seat.player?.id ?? '';
  const compare = (a: Seat, b: Seat): number =>
    Number(idOf(a) > idOf(b)) - Number(idOf(a) < idOf(b));
  return edges
    .map(([a, b]): Edge<Seat> => (compare(a, b) < 0 ? [a, b, 0] : [b, a, 0]))
    .sort((x, y) => compare(x[0], y[0]) || compare(x[1], y[1]));
}

/** The engine's `shuffled` takes quadratic time, which tells with thousands of edges. */
function mixed<T>(random: Random, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of items) {
    const at = randomBelow(random, result.length + 1);
    result.push(result[at] ?? item);
    result[at] = item;
  }
  return result;
}

function without(edges: readonly Edge<Seat>[], round: Matching<Seat>): Edge<Seat>[] {
  const mates = new Map(round);
  return edges.filter(([a, b]) => mates.get(a) !== b && mates.get(b) !== a);
}

function worth(round: Matching<Seat>): number {
  return round.reduce((sum, [a, b]) => sum + weightOf(a, b), 0);
}
