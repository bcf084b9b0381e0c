import {
  type Contender,
  firstShotClash,
  firstShotsOwed,
  type Pair,
  shareFirstShot,
} from './first-shots';
import { bestMatching, type Edge } from './matching';

export interface ArenaPlayer extends Contender {
  /** In the whole standings. */
  readonly rank: number;
  /** When they joined, came back or finished their last match. */
  readonly freeSince: number;
}

export interface ArenaField {
  /** Those who are neither in a match nor paused, in any order. */
  readonly free: readonly ArenaPlayer[];
  /** Whether anybody is in a match, and so will be free later. */
  readonly areOthersPlaying: boolean;
  readonly now: number;
}

export interface ArenaWave {
  readonly pairs: readonly Pair[];
  /** When to ask again though nothing else has happened, if two last rivals are being kept apart. */
  readonly retryAt: number | null;
}

/**
 * How long two who have just met wait for somebody else, for each time running that they have met.
 * A match frees both of its players at once, so with no wait they would meet all day.
 */
export const REMATCH_WAIT_MS = 20_000;

/** So many neighbours in rank are matched at a time, which keeps a wave's cost linear. */
const GROUP = 10;

/** Pairs those who are free: near in rank, and not with the last rival while there is a choice. */
export function pairArena({ free, areOthersPlaying, now }: ArenaField): ArenaWave {
  const { pairs, left } = pairNewRivals(free);
  const isChoiceComing = areOthersPlaying || pairs.length > 0;
  let retryAt: number | null = null;
  left.sort((a, b) => a.freeSince - b.freeSince);
  for (let [a, b] = left.splice(0, 2); a && b; [a, b] = left.splice(0, 2)) {
    const dueAt = b.freeSince + REMATCH_WAIT_MS * Math.max(1, timesRunning(a, b));
    if (isChoiceComing && now < dueAt) retryAt = Math.min(retryAt ?? dueAt, dueAt);
    else pairs.push(shareFirstShot(b, a));
  }
  return { pairs, retryAt };
}

/** Any two of those `left` are last rivals. */
function pairNewRivals(free: readonly ArenaPlayer[]): { pairs: Pair[]; left: ArenaPlayer[] } {
  const line = free.toSorted((a, b) => a.rank - b.rank);
  const pairs: Pair[] = [];
  let left: ArenaPlayer[] = [];
  while (line.length > 0) {
    // The last group is the large one, so that it is never just two last rivals.
    const group = [...left, ...line.splice(0, line.length < 2 * GROUP ? line.length : GROUP)];
    const matching = bestMatching(edgesOf(group));
    const paired = new Set(matching.flat());
    pairs.push(...matching.map(([upper, lower]) => shareFirstShot(lower, upper)));
    left = group.filter((player) => !paired.has(player));
  }
  return { pairs, left };
}

// Each outweighs all that comes after it, over the dozen pairs that a group can have.
const A_TURN_IN_THE_QUEUE = 2 ** 32;
const A_PLACE_APART = 2 ** 6;
const WORST_CLASH = 4;

/**
 * In order: whoever has waited longest is paired, so the odd one out is not the odd one out again;
 * neighbours in rank meet; first shots even out.
 */
function edgesOf(group: readonly ArenaPlayer[]): Edge<ArenaPlayer>[] {
  const entries = group.map((player) => ({
    player,
    owed: firstShotsOwed(player),
    aheadOf: group.filter(({ freeSince }) => freeSince > player.freeSince).length,
  }));
  return entries.flatMap((a, index) =>
    entries
      .slice(index + 1)
      .filter((b) => timesRunning(a.player, b.player) === 0)
      .map((b): Edge<ArenaPlayer> => [
        a.player,
        b.player,
        A_TURN_IN_THE_QUEUE * (a.aheadOf + b.aheadOf) -
          A_PLACE_APART * (a.player.rank - b.player.rank) ** 2 -
          Math.min(WORST_CLASH, firstShotClash(a.owed, b.owed)),
      ]),
  );
}

/** How many of either's latest matches were all against the other. */
function timesRunning(a: Contender, b: Contender): number {
  const run = ({ rivals }: Contender, { id }: Contender): number =>
    rivals.length - 1 - rivals.findLastIndex((rival) => rival !== id);
  return Math.max(run(a, b), run(b, a));
}
