import type { Seat } from '../log/events';
import { pick, shuffled } from '../random';
import { refuse, type Refusal } from '../refusal';
import { shoot, resignCaptain } from './battle';
import { isUnderDeadline } from './deadlines';
import type { Draft } from './draft';
import { absentees, dueTime, lapse, stopAwaitingArrival } from './lapses';
import { makeReady, startBattleIfReady, startPlacementClock } from './placement';
import {
  clockWasInterrupted,
  isAttended,
  nextTick,
  placementClockIsDue,
  skipTime,
  TIMEOUTS_TO_FORFEIT,
} from './schedule';
import { keepDeadline, moveDeadline } from './slow';
import { abort, passTurn } from './turns';

const NOTHING_DUE = refuse('nothing-due');

export function tick(draft: Draft): Refusal | null {
  const { match } = draft;
  const { now, awaySince, uptime } = draft.context;
  if (isUnderDeadline(match)) {
    keepDeadline(draft);
    return draft.events.length > 0 ? null : NOTHING_DUE;
  }
  const due = nextTick(match, awaySince, uptime);
  if (due !== null && due <= now) runClock(draft, due);
  else if ((dueTime(match, uptime) ?? Infinity) <= now) lapse(draft);
  else return NOTHING_DUE;
  return null;
}

function runClock(draft: Draft, due: number): void {
  const { match, context } = draft;
  if (placementClockIsDue(match, context.awaySince)) {
    startPlacementClock(draft);
  } else if (match.awaitsArrival) {
    stopAwaitingArrival(draft);
  } else if (clockWasInterrupted(match, context.uptime)) {
    restartClock(draft);
  } else if (!match.turn) {
    endPlacement(draft);
  } else if (due === skipTime(match, context.awaySince)) {
    draft.record({ type: 'TurnSkipped', seat: match.turn.seat });
    passTurn(draft, match.turn.seat);
  } else {
    runOut(draft, match.turn.seat);
  }
}

/** A stranger is not kept for a battle against somebody who only looked in. */
function endPlacement(draft: Draft): void {
  const absent = draft.match.wasPaired ? absentees(draft) : [];
  if (absent.length > 0) {
    abort(draft, absent);
    return;
  }
  for (const captain of draft.match.captains) {
    if (!captain.isReady) makeReady(draft, captain);
  }
  startBattleIfReady(draft);
}

/** The automatic shot is random, so that idling never outplays playing. */
function runOut(draft: Draft, seat: Seat): void {
  const { match, context } = draft;
  const { isPerson, timeouts } = match.captain(seat);
  if (isPerson && match.policy.absence === 'forfeit' && timeouts + 1 >= TIMEOUTS_TO_FORFEIT) {
    resignCaptain(draft, seat, 'timeouts');
    return;
  }
  const rival = pick(context.random, match.rivalsOf(seat));
  const squares = shuffled(context.random, rival.sector.possibleSquares());
  shoot(
    draft,
    { seat, target: rival.seat, auto: true },
    squares.slice(0, match.shotsAt(rival.seat)),
  );
}

function restartClock(draft: Draft): void {
  const { match, context } = draft;
  const deadline = context.now + (match.rules.clockSeconds ?? 0) * 1000;
  if (match.phase === 'placement') startPlacementClock(draft);
  else draft.record({ type: 'ClockStarted', deadline });
}

/** Nobody is charged for time in which the match was unattended: its clock starts afresh. */
export function resume(draft: Draft): Refusal | null {
  const { match, context } = draft;
  // A slow match's does not. Its captain is only shown what outages have made of it.
  if (isUnderDeadline(match)) return moveDeadline(draft) ? null : NOTHING_DUE;
  if (match.deadline === null || match.awaitsArrival || !isAttended(match, context.awaySince))
    return NOTHING_DUE;
  restartClock(draft);
  return null;
}
