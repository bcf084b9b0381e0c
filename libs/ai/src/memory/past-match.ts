import {
  neighbours,
  replay,
  sameSquare,
  timeline,
  type Layout,
  type LayoutRules,
  type MatchEvent,
  type Seat,
  type Square,
} from '@battleship/engine';

export const REMEMBERED_MATCHES = 10;
export const OPENING_SHOTS = 12;

/** What the replay of a finished duel shows of one player. */
export interface PastMatch {
  /** Their own fleet. */
  readonly layout: Layout;
  /** The first squares that they chose to search. */
  readonly opening: readonly Square[];
}

/** Newest first, and at most `REMEMBERED_MATCHES`. Plain data, so that it can be sent to a thread. */
export type Memory = readonly PastMatch[];

/** The clock's shots are not theirs, and one beside a hit says more of the rival's fleet than of them. */
function openingOf(events: readonly MatchEvent[], seat: Seat, size: number): Square[] {
  const opening: Square[] = [];
  const besideHits: Square[] = [];
  for (const event of events) {
    if (event.type !== 'ShotFired' || event.seat !== seat) continue;
    const { square, auto, result } = event;
    if (!auto && !besideHits.some((other) => sameSquare(other, square))) opening.push(square);
    if (result === 'hit') besideHits.push(...neighbours(square, size));
  }
  return opening.slice(0, OPENING_SHOTS);
}

/** The layout for another fleet with the same lengths, in whatever order. Otherwise `null`. */
function refitted(layout: Layout, from: LayoutRules, to: LayoutRules): Layout | null {
  if (from.size !== to.size || from.fleet.length !== to.fleet.length) return null;
  const unused = layout.map((placement, ship) => ({ placement, length: from.fleet[ship]?.length }));
  const placements = to.fleet.flatMap(({ length }) => {
    const at = unused.findIndex((ship) => ship.length === length);
    return at < 0 ? [] : unused.splice(at, 1).map(({ placement }) => placement);
  });
  return placements.length === to.fleet.length ? placements : null;
}

/**
 * What a log, as an onlooker sees it, teaches about the player in `seat` for a match under `rules`.
 * The fleet is taken from the finish alone, so no log can give away one that is still hidden.
 *
 * `null` unless it is a finished duel of the same size and ships' lengths, neither void nor a branch.
 */
export function pastMatchOf(
  log: readonly MatchEvent[],
  seat: Seat,
  rules: LayoutRules,
): PastMatch | null {
  const events = timeline(log);
  const shown = events.find((event) => event.type === 'MatchFinished')?.layouts[seat];
  if (!shown) return null;
  const match = replay(log);
  if (match.policy.contest !== 'duel' || match.isVoid || match.branchOfId !== null) return null;
  const layout = refitted(shown, match.rules, rules);
  return layout && { layout, opening: openingOf(events, seat, rules.size) };
}
