import type { Queue } from '@battleship/engine';

/** Somebody who waits for a quick match. */
export interface Seeker {
  readonly playerId: string;
  readonly queue: Queue;
  readonly rating: number;
  readonly since: number;
}

const FIRST_REACH = 100;
const REACH_PER_SECOND = 25;

/**
 * Whoever has waited longest chooses first: the nearest rating in their queue, within a reach that
 * grows as they wait. A player who waits in several tabs, or in both queues, is paired once, and
 * never with themselves.
 */
export function pairUp<T extends Seeker>(
  seekers: readonly T[],
  now: number,
  areKeptApart: (playerId: string, otherId: string) => boolean,
): [T, T][] {
  const pairs: [T, T][] = [];
  const paired = new Set<string>();
  const waiting = seekers.toSorted((a, b) => a.since - b.since);
  for (const seeker of waiting) {
    if (paired.has(seeker.playerId)) continue;
    const gap = ({ rating }: Seeker): number => Math.abs(rating - seeker.rating);
    const reach = FIRST_REACH + (REACH_PER_SECOND * (now - seeker.since)) / 1000;
    const [rival] = waiting
      .filter((other) => other.playerId !== seeker.playerId && !paired.has(other.playerId))
      .filter((other) => other.queue === seeker.queue && gap(other) <= reach)
      .filter((other) => !areKeptApart(seeker.playerId, other.playerId))
      .sort((a, b) => gap(a) - gap(b));
    if (!rival) continue;
    pairs.push([seeker, rival]);
    paired.add(seeker.playerId).add(rival.playerId);
  }
  return pairs;
}
