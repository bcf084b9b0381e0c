import type { Captain } from '../match/captain';
import type { Match } from '../match/match';
import { ALWAYS_UP, type AwaySince, type Uptime } from './commands';
import { deadlineHasMoved, isUnderDeadline } from './deadlines';

export const PLACEMENT_MS = 120_000;
export const ARRIVAL_MS = 60_000;
export const TIMEOUTS_TO_FORFEIT = 3;
const SKIP_AFTER_MS = 10_000;
const SKIPS_BEFORE_NO_WAIT = 2;
const AT_ONCE = 0;

export function isConnected({ playerId }: Captain, awaySince: AwaySince): boolean {
  return playerId !== null && awaySince(playerId) === null;
}

/** Whether play may go on: one of the people afloat is connected, or only AIs are left. */
export function isAttended(match: Match, awaySince: AwaySince): boolean {
  const people = match.afloat.filter((captain) => captain.isPerson);
  return people.length === 0 || people.some((captain) => isConnected(captain, awaySince));
}

/** The AI that should fire now, if any. */
export function aiToMove(match: Match, awaySince: AwaySince): Captain | null {
  const captain = match.turn && match.captain(match.turn.seat);
  return captain?.ai && !match.isPaused && isAttended(match, awaySince) ? captain : null;
}

/** Whether a placement clock that has never run should start. A duel waits for both captains. */
export function placementClockIsDue(match: Match, awaySince: AwaySince): boolean {
  if (match.phase !== 'placement' || match.rules.clockSeconds === null) return false;
  if (match.deadline !== null && !match.awaitsArrival) return false;
  return match.policy.absence === 'skip'
    ? isAttended(match, awaySince)
    : match.people.every((captain) => isConnected(captain, awaySince));
}

/** When the open turn is to be skipped because its captain is disconnected, if it is. */
export function skipTime({ turn, policy, captains }: Match, awaySince: AwaySince): number | null {
  const captain = captains.find(({ seat }) => seat === turn?.seat);
  const left = captain?.playerId ? awaySince(captain.playerId) : null;
  if (!turn || !captain || left === null || policy.absence !== 'skip') return null;
  const stillGone = captain.skips >= SKIPS_BEFORE_NO_WAIT && left <= captain.lastSkippedAt;
  return stillGone ? turn.startedAt : Math.max(turn.startedAt, left) + SKIP_AFTER_MS;
}

/** Whether the server has been out of service since the running clock was started. */
export function clockWasInterrupted(match: Match, uptime: Uptime): boolean {
  return match.deadline !== null && match.clockStartedAt < uptime.since;
}

/** When a `tick` will next have something to do for those who are there, or `null` if it only waits. */
export function nextTick(match: Match, awaySince: AwaySince, uptime = ALWAYS_UP): number | null {
  if (isUnderDeadline(match)) return deadlineHasMoved(match, uptime) ? AT_ONCE : null;
  if (match.isPaused || !isAttended(match, awaySince)) return null;
  if (placementClockIsDue(match, awaySince) || clockWasInterrupted(match, uptime)) return AT_ONCE;
  const times = [match.deadline, skipTime(match, awaySince)].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}
