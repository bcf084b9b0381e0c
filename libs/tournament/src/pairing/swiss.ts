import { type Pair, shareFirstShot } from './first-shots';
import { avoidDeadEnd } from './look-ahead';
import { bestMatching, type Matching } from './matching';
import { edgesOf, type Seat, seatsOf, type SwissPlayer } from './swiss-field';

/** Plain data, so that it can cross to a thread. */
export interface SwissField {
  /** Those to be paired, best first. */
  readonly players: readonly SwissPlayer[];
  /** Counting the one to be paired. */
  readonly roundsLeft: number;
}

export interface SwissRound {
  /** The leaders' first. Empty if no two can meet. */
  readonly pairs: readonly Pair[];
  /**
   * One in an odd field. More only where comings and goings leave several with no new rival: of
   * those, whoever has had a bye is in neither list, and sits the round out.
   */
  readonly byes: readonly string[];
}

/** Up to this many, every two players are weighed. */
const SMALL_FIELD = 128;
const STRETCH = 100;
const FIRST_REACH = 8;

/** Pairs a round, with nobody meeting twice. The same field always gives the same round. */
export function pairSwiss({ players, roundsLeft }: SwissField): SwissRound {
  const seats = seatsOf(players);
  const best = stretchByStretch(seats) ?? widestNeeded(seats);
  const round = best.length * 2 === seats.length ? avoidDeadEnd(seats, best, roundsLeft) : best;
  const pairs = round
    .map(([a, b]) => (a.rank < b.rank ? { upper: a, lower: b } : { upper: b, lower: a }))
    .sort((a, b) => a.upper.rank - b.upper.rank)
    .flatMap(({ upper: { player: a }, lower: { player: b } }, board) => {
      if (!a || !b) return [];
      // Where neither has a claim, the better players take turns down the boards.
      return [board % 2 === 0 ? shareFirstShot(a, b) : shareFirstShot(b, a)];
    });
  const paired = new Set(pairs.flat());
  const rested = players.filter(({ id, hadBye }) => !paired.has(id) && !hadBye);
  return { pairs, byes: pairs.length > 0 ? rested.map(({ id }) => id) : [] };
}

/**
 * A matching's time grows with the square of its players, so a large field's line is cut into
 * stretches of an even length. Null if the field is small, or if that would leave somebody out.
 */
function stretchByStretch(seats: readonly Seat[]): Matching<Seat> | null {
  if (seats.length <= SMALL_FIELD) return null;
  const rest = [...seats];
  const round: Matching<Seat> = [];
  while (rest.length > 0) {
    const stretch = rest.splice(0, rest.length < 2 * STRETCH ? rest.length : STRETCH);
    const pairs = bestMatching(edgesOf(stretch, FIRST_REACH));
    if (pairs.length * 2 < stretch.length) return null;
    round.push(...pairs);
  }
  return round;
}

/** Looks among near neighbours first, and further only if that leaves somebody out. */
function widestNeeded(seats: readonly Seat[]): Matching<Seat> {
  const hasIdleBye = seats.every(({ player }) => player?.hadBye ?? true) && !seats.at(-1)?.player;
  const most = seats.length / 2 - Number(hasIdleBye);
  for (let reach = seats.length <= SMALL_FIELD ? Infinity : FIRST_REACH; ; reach *= 4) {
    const round = bestMatching(edgesOf(seats, reach));
    if (round.length === most || reach >= seats.length) return round;
  }
}
