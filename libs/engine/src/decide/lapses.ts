import type { Captain } from '../match/captain';
import type { Match } from '../match/match';
import { resignCaptain } from './battle';
import { ALWAYS_UP, type Uptime } from './commands';
import { AFTER_INTERRUPTION_MS, DAY_MS, isUnderDeadline, slowDueTime } from './deadlines';
import type { Draft } from './draft';
import { startArrivalClock, startPlacementClock } from './placement';
import { clockWasInterrupted, isConnected } from './schedule';
import { abort, finish } from './turns';

const ABANDONED_AFTER_MS = 7 * DAY_MS;
/** Longer than the longest turn clock. */
const BOT_GONE_AFTER_MS = 15 * 60_000;
const OFFER_STANDS_MS = 60_000;
/** A server that somebody is connected through knows who came, so it is left to act first. */
const UNWATCHED_GRACE_MS = 5000;
/** How long a clock that has run out with nobody there stands still, where others wait for the match. */
const DESERTED_AFTER_MS = 60_000;

function isAgainstAi({ policy, captains }: Match): boolean {
  return policy.contest === 'duel' && captains.some((captain) => captain.ai !== null);
}

/** A person alone against the AI keeps nobody waiting. A bot could leave a rated defeat open, though. */
export function waitsForEver(match: Match): boolean {
  return match.policy.desertion === 'kept' || (isAgainstAi(match) && !match.isRated);
}

/** In a clocked duel an offer lapses, so that nobody is drawn into a match long after they left. */
export function offerLapsesAt(match: Match, uptime = ALWAYS_UP): number | null {
  const [offeredAt] = match.captains.flatMap(({ rematchOfferedAt }) => rematchOfferedAt ?? []);
  if (offeredAt === undefined || match.rematchId !== null) return null;
  return match.rules.clockSeconds === null
    ? null
    : Math.max(offeredAt, uptime.since) + OFFER_STANDS_MS;
}

/**
 * When a match needs a `tick` even if nobody is connected to it, or `null` if it never will.
 * An interruption can only make that later, and so can a shot.
 */
export function dueTime(match: Match, uptime: Uptime = ALWAYS_UP): number | null {
  if (match.phase === 'finished') return offerLapsesAt(match, uptime);
  if (isUnderDeadline(match)) return slowDueTime(match, uptime);
  if (match.awaitsArrival && match.deadline !== null) return match.deadline + UNWATCHED_GRACE_MS;
  if (match.policy.desertion === 'ends') {
    const stoppedAt = match.deadline ?? match.updatedAt;
    return Math.max(stoppedAt + DESERTED_AFTER_MS, uptime.since + AFTER_INTERRUPTION_MS);
  }
  if (waitsForEver(match)) return null;
  if (isAgainstAi(match)) {
    // From the start of the turn, since looking in starts a clock afresh.
    const since = match.turn?.startedAt ?? match.updatedAt;
    return Math.max(since, uptime.since) + BOT_GONE_AFTER_MS;
  }
  return match.updatedAt + ABANDONED_AFTER_MS + uptime.lostSince(match.updatedAt);
}

/** The captains of a duel who are not there, and have placed no ship. */
export function absentees({ match, context }: Draft): Captain[] {
  return match.people.filter(
    (captain) => !captain.hasPlaced && !isConnected(captain, context.awaySince),
  );
}

/** The time for a duel's captains to open it has run out. */
export function stopAwaitingArrival(draft: Draft): void {
  const absent = absentees(draft);
  if (clockWasInterrupted(draft.match, draft.context.uptime)) startArrivalClock(draft);
  else if (absent.length > 0) abort(draft, absent);
  else startPlacementClock(draft);
}

/** Nobody has been there to run the clock. One whose fleet was ready had nothing to stay for. */
function endDeserted(draft: Draft): void {
  const { phase, people } = draft.match;
  if (phase === 'battle') finish(draft, null, { closed: true, closedFor: 'deserted' });
  else
    abort(
      draft,
      people.filter(({ isReady }) => !isReady),
    );
}

/** Does what `dueTime` stood for. */
export function lapse(draft: Draft): void {
  const { match } = draft;
  if (match.phase === 'finished') {
    for (const { seat, wantsRematch } of match.captains)
      if (wantsRematch) draft.record({ type: 'RematchWithdrawn', seat, lapsed: true });
  } else if (match.awaitsArrival) {
    stopAwaitingArrival(draft);
  } else if (match.policy.desertion === 'ends') {
    endDeserted(draft);
  } else if (match.turn && match.policy.absence === 'forfeit') {
    // An AI fires only while its rival is there, so a turn of its own that lapses is the rival's doing.
    const { seat } = match.captain(match.turn.seat).ai
      ? (match.people[0] ?? match.turn)
      : match.turn;
    resignCaptain(draft, seat, 'abandoned');
  } else {
    finish(draft, null);
  }
}
