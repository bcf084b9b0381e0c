import type { Captain, Match, Move, Seat } from '@battleship/engine';

const MAX_TURNING_POINTS = 3;

/** How far a captain is from being sunk: the squares of their fleet that have not been hit. */
export function squaresLeft({ sector }: Captain): number {
  const squares = sector.ships.reduce((sum, { length }) => sum + length, 0);
  return squares - sector.impacts.filter(({ result }) => result !== 'miss').length;
}

function leaderAmong(seats: readonly Seat[], match: Match): Seat | null {
  const [first, second] = seats
    .map((seat) => match.captain(seat))
    .sort((a, b) => squaresLeft(b) - squaresLeft(a));
  return first && second && squaresLeft(first) > squaresLeft(second) ? first.seat : null;
}

/** The moves at which the lead changed hands: the last of them, and those that were held longest. */
export function turningPoints(moves: readonly Move[]): { move: number; seat: Seat }[] {
  const leads: { move: number; seat: Seat }[] = [];
  for (const [index, { aimedIn, after }] of moves.entries()) {
    // Only a shot turns the race: a captain who resigns is not overtaken by the next one fired.
    const racing = aimedIn.afloat.map(({ seat }) => seat);
    const before = leaderAmong(racing, moves[index - 1]?.after ?? aimedIn);
    const seat = leaderAmong(racing, after);
    if (seat !== null && seat !== before && seat !== leads.at(-1)?.seat)
      leads.push({ move: index + 1, seat });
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
