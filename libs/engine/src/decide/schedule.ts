import type { Captain } from '../match/captain';
import type { Match } from '../match/match';
import type { Away } from './commands';

export const PLACEMENT_MS = 120_000;
export const ABANDONED_AFTER_MS = 7 * 24 * 60 * 60 * 1000;
const WAKE_UP_MS = 10_000;
const SKIPS_BEFORE_NO_WAIT = 2;

/** Whether play may go on: one of the people afloat is connected, or only AIs are left. */
export function isAttended(match: Match, away: Away): boolean {
  const people = match.afloat.filter((captain) => captain.isPerson);
  return people.length === 0 || people.some((captain) => !away.has(captain.seat));
}

/** The AI that should fire now, if any. */
export function aiToMove(match: Match, away: Away): Captain | null {
  const captain = match.turn && match.captain(match.turn.seat);
  return captain?.ai && isAttended(match, away) ? captain : null;
}

/** Whether a placement clock that has never run should start. A duel waits for both captains. */
export function placementClockIsDue(match: Match, away: Away): boolean {
  if (match.phase !== 'placement' || match.rules.clockSeconds === null || match.deadline !== null) {
    return false;
  }
  return match.format.absence === 'skip'
    ? isAttended(match, away)
    : match.people.every((captain) => !away.has(captain.seat));
}

/** When the open turn is to be skipped because its captain is disconnected, if it is. */
export function skipTime({ turn, format, captains }: Match, away: Away): number | null {
  const captain = captains.find(({ seat }) => seat === turn?.seat);
  const awaySince = captain?.isPerson ? away.get(captain.seat) : undefined;
  if (!turn || !captain || awaySince === undefined || format.absence !== 'skip') return null;
  const stillGone = captain.skips >= SKIPS_BEFORE_NO_WAIT && awaySince <= captain.lastSkippedAt;
  return stillGone ? turn.startedAt : Math.max(turn.startedAt, awaySince) + WAKE_UP_MS;
}

/** When a `tick` will next have something to do, or `null` while the match only waits. */
export function nextTick(match: Match, away: Away): number | null {
  if (!isAttended(match, away)) return null;
  if (placementClockIsDue(match, away)) return match.updatedAt;
  const times = [match.deadline, skipTime(match, away)].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

/** A person alone against the AI keeps nobody waiting. */
export function waitsForEver({ format, captains }: Match): boolean {
  return !format.sharedScreen && captains.some((captain) => captain.ai !== null);
}
