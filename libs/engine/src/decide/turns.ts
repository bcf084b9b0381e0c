import type { Fact, Seat } from '../log/events';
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
export function finish(
  draft: Draft,
  winner: Seat | null,
  manner: Pick<Fact<'MatchFinished'>, 'closed' | 'aborted' | 'leavers'> = {},
): void {
  const { match } = draft;
  draft.record({
    type: 'MatchFinished',
    winner,
    layouts: match.bySeat(({ sector }) => (match.phase === 'battle' ? sector.layout : null)),
    salts: match.bySeat(({ salt }) => salt),
    ...manner,
  });
}

/** Ends a duel that these captains left, or never came to, before it had properly begun. */
export function abort(draft: Draft, leavers: readonly Captain[]): void {
  finish(draft, null, { aborted: true, leavers: leavers.map(({ seat }) => seat) });
}

/** Ends the match if one captain alone is afloat; otherwise gives the turn to the next who is. */
export function passTurn(draft: Draft, from: Seat): void {
  const { afloat, captains, wouldBeAborted } = draft.match;
  const resigned = captains.filter(({ resignation }) => resignation !== null);
  if (afloat.length > 1) startTurn(draft, nextAfter(from, afloat));
  else if (wouldBeAborted && resigned.length > 0) abort(draft, resigned);
  else finish(draft, afloat[0]?.seat ?? null, wouldBeAborted ? { aborted: true } : {});
}
