import type { Seat } from '../log/events';
import type { Captain } from '../match/captain';
import type { Draft } from './draft';

/** The first of these captains after the seat, going round the table. */
export function nextAfter(seat: Seat, captains: readonly Captain[]): Seat {
  return (captains.find((captain) => captain.seat > seat) ?? captains[0])?.seat ?? seat;
}

export function startTurn(draft: Draft, seat: Seat): void {
  const { match, context } = draft;
  const { clockSeconds } = match.rules;
  const shots = Math.max(...match.rivalsOf(seat).map((rival) => match.shotsFor(seat, rival.seat)));
  const deadline = clockSeconds === null ? null : context.now + clockSeconds * 1000;
  draft.record({ type: 'TurnStarted', seat, shots, deadline });
}

/** Ends the match. Layouts are shown only if there was a battle to explain. */
export function finish(draft: Draft, winner: Seat | null, closed = false): void {
  const { match } = draft;
  draft.record({
    type: 'MatchFinished',
    winner,
    layouts: match.bySeat(({ sector }) => (match.phase === 'battle' ? sector.layout : null)),
    salts: match.bySeat(({ salt }) => salt),
    ...(closed && { closed }),
  });
}

/** Ends the match if one captain alone is afloat; otherwise gives the turn to the next who is. */
export function passTurn(draft: Draft, from: Seat): void {
  const { afloat } = draft.match;
  if (afloat.length > 1) startTurn(draft, nextAfter(from, afloat));
  else finish(draft, afloat[0]?.seat ?? null);
}
