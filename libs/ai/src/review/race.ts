import type { Captain, Move, Seat } from '@battleship/engine';

const MOST_TURNING_POINTS = 3;

/** How far a captain is from being sunk: the squares of their fleet that have not been hit. */
export function squaresLeft({ sector, isAfloat }: Captain): number {
  if (!isAfloat) return 0;
  const squares = sector.ships.reduce((sum, { length }) => sum + length, 0);
  return squares - sector.impacts.filter(({ result }) => result !== 'miss').length;
}

/** The moves at which the lead changed hands: the last of them, and those that were held longest. */
export function turningPoints(moves: readonly Move[]): { move: number; seat: Seat }[] {
  const leads: { move: number; seat: Seat }[] = [];
  for (const [index, { after }] of moves.entries()) {
    const [first, second] = after.captains.toSorted((a, b) => squaresLeft(b) - squaresLeft(a));
    if (!first || !second || squaresLeft(first) === squaresLeft(second)) continue;
    if (first.seat !== leads.at(-1)?.seat) leads.push({ move: index + 1, seat: first.seat });
  }
  return leads
    .map((lead, index) => ({
      lead,
      held: (leads[index + 1]?.move ?? Number.MAX_SAFE_INTEGER) - lead.move,
    }))
    .sort((a, b) => b.held - a.held)
    .slice(0, MOST_TURNING_POINTS)
    .map(({ lead }) => lead)
    .sort((a, b) => a.move - b.move);
}
