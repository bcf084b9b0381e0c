import { type Contender, firstShotClash, firstShotsOwed } from './first-shots';
import type { Edge } from './matching';

export interface SwissPlayer extends Contender {
  /** A whole number. */
  readonly points: number;
  readonly hadBye: boolean;
}

/** A vertex of the graph to be matched. An odd field has one more, whose rival gets the bye. */
export interface Seat {
  /** Null for the bye. */
  readonly player: SwissPlayer | null;
  /** In the standings, from 0. */
  readonly rank: number;
  /** In a line where the most fitting rivals stand side by side. */
  readonly place: number;
  readonly owed: number;
  readonly met: ReadonlySet<string>;
}

/**
 * Lines the players up by score. Within a score the upper half is dealt into the lower, so that
 * 1 2 3 4 5 6 stand as 1 4 2 5 3 6, and the best meet each other late.
 */
export function seatsOf(ranked: readonly SwissPlayer[]): Seat[] {
  const entries = ranked.map((player, rank) => ({ player, rank }));
  const scores = [...new Set(ranked.map(({ points }) => points))].sort((a, b) => b - a);
  const line: typeof entries = [];
  for (const score of scores) {
    const group = entries.filter(({ player }) => player.points === score);
    // One left over from the score above meets the best of this one.
    if (line.length % 2 === 1) line.push(...group.splice(0, 1));
    const half = Math.floor(group.length / 2);
    const lower = group.splice(half);
    line.push(...group.flatMap((upper) => [upper, ...lower.splice(0, 1)]), ...lower);
  }
  const seats: Seat[] = line.map(({ player, rank }, place) => ({
    player,
    rank,
    place,
    owed: firstShotsOwed(player),
    met: new Set(player.rivals),
  }));
  const last = seats.length;
  const bye: Seat = { player: null, rank: last, place: last, owed: 0, met: new Set() };
  return last % 2 === 1 ? [...seats, bye] : seats;
}

export function canMeet(a: Seat, b: Seat): boolean {
  if (a === b) return false;
  if (!a.player || !b.player) return !(a.player ?? b.player)?.hadBye;
  return !a.met.has(b.player.id) && !b.met.has(a.player.id);
}

// Each outweighs all that comes after it, in any field where the two compete.
const A_MATCH = 2 ** 46;
const A_POINT_PAIRED = 2 ** 34;
const A_THIRD_IN_HAND = 2 ** 29;
const A_POINT_APART = 2 ** 20;
const A_CLASH = 2 ** 11;

/**
 * In order: a match rather than a bye; the lowest score sits out; nobody gets three first shots
 * ahead or behind; equal scores meet; first shots even out; neighbours in the line meet, and the
 * lowest rank sits out.
 */
export function weightOf(a: Seat, b: Seat): number {
  if (!a.player || !b.player) return Math.min(a.rank, b.rank);
  const clash = firstShotClash(a.owed, b.owed);
  return (
    A_MATCH +
    A_POINT_PAIRED * (a.player.points + b.player.points) -
    A_THIRD_IN_HAND * Number(clash >= 2) -
    A_POINT_APART * (a.player.points - b.player.points) ** 2 -
    A_CLASH * clash -
    Math.abs(a.place - b.place)
  );
}

/**
 * Joins each player to the nearest `reach` on either side in the line whom they may meet, and to
 * the bye. The matching's time grows with its edges, and distant players are seldom wanted.
 */
export function edgesOf(seats: readonly Seat[], reach: number): Edge<Seat>[] {
  const edges = new Map<number, Edge<Seat>>();
  for (const [from, seat] of seats.entries()) {
    for (const step of [1, -1]) {
      let wanted = seat.player ? reach : Infinity;
      for (let to = from + step; wanted > 0; to += step) {
        const other = seats[to];
        if (!other) break;
        if (!canMeet(seat, other)) continue;
        const [a, b] = step > 0 ? [seat, other] : [other, seat];
        edges.set(Math.min(from, to) * seats.length + Math.max(from, to), [a, b, weightOf(a, b)]);
        wanted--;
      }
    }
  }
  return [...edges.values()];
}
