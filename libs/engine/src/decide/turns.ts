import type { Fact, Seat } from '../log/events';
import type { Captain } from '../match/captain';
import { nextToFire } from '../match/sides';
import { turnLength } from './deadlines';
import type { Draft } from './draft';
import { isConnected } from './schedule';

const LONG_AWAY_MS = 15_000;

/** The first of these captains after the seat, going round the table. */
export function nextAfter(seat: Seat, captains: readonly Captain[]): Seat {
  return (captains.find((captain) => captain.seat > seat) ?? captains[0])?.seat ?? seat;
}

export function startTurn(draft: Draft, seat: Seat): void {
  const { match, context } = draft;
  const length = turnLength(match.rules);
  const shots = Math.max(...match.rivalsOf(seat).map((rival) => match.shotsFor(seat, rival.seat)));
  const deadline = length === null ? null : context.now + length;
  draft.record({ type: 'TurnStarted', seat, shots, deadline });
}

/**
 * Ends the match. Layouts are shown only if there was a battle to explain. Nor are they in a hunt that
 * is closed from outside, since its player may be hunting the same fleet in another.
 */
export function finish(
  draft: Draft,
  winner: Seat | null,
  manner: Omit<Fact<'MatchFinished'>, 'type' | 'winner' | 'layouts' | 'salts' | 'ratings'> = {},
): void {
  const { match } = draft;
  const isShown = match.phase === 'battle' && !(match.hunt && manner.closed);
  draft.record({
    type: 'MatchFinished',
    winner,
    layouts: match.bySeat(({ sector }) => (isShown ? sector.layout : null)),
    salts: match.bySeat(({ salt }) => (isShown ? salt : null)),
    ...manner,
  });
}

/** Ends a duel that these captains left, or never came to, before it had properly begun. */
export function abort(draft: Draft, leavers: readonly Captain[]): void {
  finish(draft, null, { aborted: true, leavers: leavers.map(({ seat }) => seat) });
}

/** Of two who only let the clock fire, the one who went second has not earned a win. */
function forfeit(draft: Draft, { seat, resignation }: Captain): void {
  if (resignation === 'timeouts') {
    const isIdle = (captain: Captain): boolean =>
      captain.seat === seat || (!captain.hasAimed && captain.timeouts > 0);
    abort(draft, draft.match.people.filter(isIdle));
  } else {
    finish(draft, null, { aborted: true, leavers: [seat], resigned: true });
  }
}

/** One who is there, and gives up waiting for a rival who has long been away, is not the leaver. */
export function abortFor(draft: Draft, quitter: Captain): void {
  const { match, context } = draft;
  if (match.policy.blame === 'quitter') {
    forfeit(draft, quitter);
    return;
  }
  const awayFor = ({ playerId }: Captain): number => {
    const since = context.awaySince(playerId ?? '');
    return since === null ? 0 : context.now - Math.max(since, match.createdAt);
  };
  // In a slow match, being away is the usual thing.
  const gone = (match.isSlow ? [] : match.people).filter(
    (captain) => awayFor(captain) >= LONG_AWAY_MS,
  );
  abort(draft, gone.length > 0 && isConnected(quitter, context.awaySince) ? gone : [quitter]);
}

/** Says who plays after a captain's move, in which they have `struck` a ship or not. */
export function endMove(draft: Draft, seat: Seat, struck: boolean): void {
  const { match } = draft;
  if (struck && match.rules.turn === 'hit-again' && match.isContested) startTurn(draft, seat);
  else passTurn(draft, seat);
}

/** Ends the match if one side alone is afloat; otherwise gives the turn to the next that is. */
export function passTurn(draft: Draft, from: Seat): void {
  const { match } = draft;
  if (match.isContested) {
    const shooters = match.policy.contest === 'hunt' ? match.people : match.afloat;
    startTurn(draft, nextToFire(match.captain(from).side, shooters).seat);
    return;
  }
  const { afloat, captains, wouldBeAborted } = match;
  const quitter = captains.find(({ resignation }) => resignation !== null);
  if (wouldBeAborted && quitter) abortFor(draft, quitter);
  // A hunt that is given up is won by nobody.
  else if (match.policy.contest === 'hunt' && quitter) finish(draft, null);
  else finish(draft, afloat[0]?.seat ?? null, wouldBeAborted ? { aborted: true } : {});
}
