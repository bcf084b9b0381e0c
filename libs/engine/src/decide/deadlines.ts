import type { Captain } from '../match/captain';
import type { Match } from '../match/match';
import type { Rules } from '../rules/rules';
import type { Uptime } from './commands';

export const DAY_MS = 24 * 60 * 60 * 1000;
/** Nobody loses this soon after an interruption, which may have been too short for `lostSince`. */
export const AFTER_INTERRUPTION_MS = 2 * 60_000;

/** What a slow match's deadline follows from. A list can have that without the whole log. */
export interface Wait extends Pick<Match, 'deadline' | 'clockStartedAt' | 'remindedAt'> {
  readonly rules: Pick<Rules, 'daysPerTurn'>;
}

/** The milliseconds that a turn may take, or `null` if there is no limit. */
export function turnLength({ clockSeconds, daysPerTurn }: Rules): number | null {
  if (daysPerTurn) return daysPerTurn * DAY_MS;
  return clockSeconds === null ? null : clockSeconds * 1000;
}

/** Whether it is a slow match that waits for a fleet or a shot. */
export function isUnderDeadline(match: Match): boolean {
  return match.isSlow && match.deadline !== null;
}

/** The captains who have to place or to fire by a slow match's deadline. */
export function awaitedIn(match: Match): Captain[] {
  if (!isUnderDeadline(match)) return [];
  return match.captains.filter(({ seat, isReady }) => !isReady || seat === match.turn?.seat);
}

/** How long before the deadline the reminder is due: more than a night's sleep, in any time zone. */
export function reminderLead({ daysPerTurn }: Wait['rules']): number {
  return Math.min(DAY_MS, ((daysPerTurn ?? 0) * DAY_MS) / 2);
}

/**
 * A slow match's deadline, with the outages that its log has not been told of. A reminder that came
 * late still leaves half the usual time to act on it.
 */
export function trueDeadline(wait: Wait, uptime: Uptime): number {
  const { rules, deadline, clockStartedAt, remindedAt } = wait;
  const after = (start: number, length: number): number => start + length + uptime.lostSince(start);
  return Math.max(
    deadline ?? 0,
    after(clockStartedAt, (rules.daysPerTurn ?? 0) * DAY_MS),
    remindedAt === null ? 0 : after(remindedAt, reminderLead(rules) / 2),
  );
}

export function deadlineHasMoved(match: Match, uptime: Uptime): boolean {
  return trueDeadline(match, uptime) !== match.deadline;
}

/** When the reminder is due or, once it has been given, when time is up. */
export function slowDueTime(match: Match, uptime: Uptime): number {
  const deadline = trueDeadline(match, uptime);
  return match.remindedAt === null
    ? deadline - reminderLead(match.rules)
    : Math.max(deadline, uptime.since + AFTER_INTERRUPTION_MS);
}
