import type { Seat } from '../log/events';
import { pick, shuffled } from '../random';
import { refuse, type Refusal } from '../refusal';
import { shoot, strikeColours } from './battle';
import type { Draft } from './draft';
import { makeReady, startBattleIfReady, startPlacementClock } from './placement';
import {
  isAttended,
  nextTick,
  placementClockIsDue,
  skipTime,
  TIMEOUTS_TO_FORFEIT,
} from './schedule';
import { passTurn } from './turns';

const NOTHING_DUE = refuse('nothing-due', 'Nothing is due in this match.');

export function tick(draft: Draft): Refusal | null {
  const { match, context } = draft;
  const due = nextTick(match, context.awaySince);
  if (due === null || due > context.now) return NOTHING_DUE;

  if (placementClockIsDue(match, context.awaySince)) {
    startPlacementClock(draft);
  } else if (!match.turn) {
    for (const captain of match.captains) {
      if (!captain.isReady) makeReady(draft, captain);
    }
    startBattleIfReady(draft);
  } else if (due === skipTime(match, context.awaySince)) {
    draft.record({ type: 'TurnSkipped', seat: match.turn.seat });
    passTurn(draft, match.turn.seat);
  } else {
    runOut(draft, match.turn.seat);
  }
  return null;
}

/** The automatic shot is random, so that idling never outplays playing. */
function runOut(draft: Draft, seat: Seat): void {
  const { match, context } = draft;
  const { isPerson, timeouts } = match.captain(seat);
  if (isPerson && match.format.absence === 'forfeit' && timeouts + 1 >= TIMEOUTS_TO_FORFEIT) {
    strikeColours(draft, seat, 'timeouts');
    return;
  }
  const rival = pick(context.random, match.rivalsOf(seat));
  const squares = shuffled(context.random, rival.sector.openSquares());
  shoot(
    draft,
    { seat, target: rival.seat, auto: true },
    squares.slice(0, match.shotsAt(rival.seat)),
  );
}

/** Nobody is charged for time in which the match was unattended: its clock starts afresh. */
export function resume(draft: Draft): Refusal | null {
  const { match, context } = draft;
  const { clockSeconds } = match.rules;
  if (match.deadline === null || clockSeconds === null || !isAttended(match, context.awaySince)) {
    return NOTHING_DUE;
  }
  if (match.phase === 'placement') startPlacementClock(draft);
  else draft.record({ type: 'ClockStarted', deadline: context.now + clockSeconds * 1000 });
  return null;
}
