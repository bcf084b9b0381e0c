/** Somebody who waits for a quick match. */
export interface Seeker {
  readonly playerId: string;
  readonly rating: number;
  readonly since: number;
}

const FIRST_REACH = 100;
const REACH_PER_SECOND = 25;

/**
 * Whoever has waited longest chooses first: the nearest rating within a reach that grows as they
 * wait. A player who waits in several tabs is paired once, and never with themselves.
 */
export function pairUp<T extends Seeker>(seekers: readonly T[], now: number): [T, T][] {
  const pairs: [T, T][] = [];
  const paired = new Set<string>();
  const queue = seekers.toSorted((a, b) => a.since - b.since);
  for (const seeker of queue) {
    if (paired.has(seeker.playerId)) continue;
    const gap = ({ rating }: Seeker): number => Math.abs(rating - seeker.rating);
    const reach = FIRST_REACH + (REACH_PER_SECOND * (now - seeker.since)) / 1000;
    const [rival] = queue
      .filter((other) => other.playerId !== seeker.playerId && !paired.has(other.playerId))
      .filter((other) => gap(other) <= reach)
      .sort((a, b) => gap(a) - gap(b));
    if (!rival) continue;
    pairs.push([seeker, rival]);
    paired.add(seeker.playerId).add(rival.playerId);
  }
  return pairs;
}
