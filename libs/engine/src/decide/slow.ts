import { resignCaptain } from './battle';
import { awaitedIn, deadlineHasMoved, slowDueTime, trueDeadline } from './deadlines';
import type { Draft } from './draft';
import { fireOrder } from './orders';
import { finish } from './turns';

/** Tells the log of a deadline that is later than it says, and returns whether there was one. */
export function moveDeadline(draft: Draft): boolean {
  const { match, context } = draft;
  if (!deadlineHasMoved(match, context.uptime)) return false;
  draft.record({ type: 'DeadlineMoved', deadline: trueDeadline(match, context.uptime) });
  return true;
}

/** A slow match's `tick`. However late it comes, the first thing that it does is to remind. */
export function keepDeadline(draft: Draft): void {
  const { match, context } = draft;
  const isDue = slowDueTime(match, context.uptime) <= context.now;
  if (isDue && match.remindedAt !== null) {
    runOut(draft);
    return;
  }
  if (isDue) draft.record({ type: 'ReminderGiven' });
  moveDeadline(draft);
}

/** A captain who still has orders now has only left a tab open, and does not lose by that. */
function runOut(draft: Draft): void {
  const { match } = draft;
  if (!match.turn) {
    const leavers = awaitedIn(match).map(({ seat }) => seat);
    finish(draft, null, { aborted: true, leavers, overdue: true });
  } else if (!fireOrder(draft, match.captain(match.turn.seat))) {
    resignCaptain(draft, match.turn.seat, 'deadline');
  }
}
