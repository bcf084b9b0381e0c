import type { Captain, Match, Move, Seat, Side } from '@battleship/engine';

const MAX_TURNING_POINTS = 3;

/** How far a captain is from being sunk: the squares of their fleet that have not been hit. */
export function squaresLeft({ sector }: Captain): number {
  const squares = sector.ships.reduce((sum, { length }) => sum + length, 0);
  return squares - sector.impacts.filter(({ result }) => result !== 'miss').length;
}

/** The side whose captains among these have most squares left, if one has. */
function leaderAmong(racing: readonly Captain[], match: Match): Side | null {
  const left = new Map<Side, number>();
  for (const { seat, side } of racing)
    left.set(side, (left.get(side) ?? 0) + squaresLeft(match.captain(seat)));
  const [first, second] = [...left].sort((a, b) => b[1] - a[1]);
  return first && second && first[1] > second[1] ? first[0] : null;
}

/**
 * The moves at which the lead changed hands: the last of them, and those that were held longest. A
 * side's lead is given to whoever fired or, if that was a rival, to its first captain afloat.
 */
export function turningPoints(moves: readonly Move[]): { move: number; seat: Seat }[] {
  const leads: { move: number; seat: Seat }[] = [];
  let holder: Side | null = null;
  for (const [index, { act, aimedIn, after }] of moves.entries()) {
    // Only a shot turns the race: a captain who resigns is not overtaken by the next one fired.
    const racing = aimedIn.afloat;
    const before = leaderAmong(racing, moves[index - 1]?.after ?? aimedIn);
    const side = leaderAmong(racing, after);
    const leaders = racing.filter((captain) => captain.side === side);
    const leader = leaders.find(({ seat }) => seat === act.seat) ?? leaders[0];
    if (!leader || side === before || side === holder) continue;
    holder = side;
    leads.push({ move: index + 1, seat: leader.seat });
  }
  return leads
    .map((lead, index) => ({
      lead,
      held: (leads[index + 1]?.move ?? Number.MAX_SAFE_INTEGER) - lead.move,
    }))
    .sort((a, b) => b.held - a.held)
    .slice(0, MAX_TURNING_POINTS)
    .map(({ lead }) => lead)
    .sort((a, b) => a.move - b.move);
}
