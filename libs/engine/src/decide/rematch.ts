import type { MatchEvent } from '../log/events';
import { Match } from '../match/match';
import { randomId } from '../random';
import { refuse, type Refusal } from '../refusal';
import { LIMITS } from '../rules/rules';
import type { Context } from './commands';
import { Draft } from './draft';
import { actingCaptain, actsForRoom, checkPhase, NOT_A_CAPTAIN } from './guards';
import { startPlacement } from './placement';
import { nextAfter } from './turns';

/** In a duel both people must ask; in a party anyone may. Asking again changes nothing. */
export function rematch(draft: Draft): Refusal | null {
  const { match, context } = draft;
  if (!actsForRoom(draft)) return NOT_A_CAPTAIN;
  const refusal = checkPhase(match, 'finished', 'start a rematch');
  if (refusal) return refusal;
  if (match.captains.length < LIMITS.captains.min || match.people.length === 0) {
    return refuse('too-few-captains', 'There is nobody to play again. Start a new match.');
  }
  if (match.rematchId !== null) return null;

  const asker = actingCaptain(draft);
  const agreed = match.people.every((captain) => captain === asker || captain.wantsRematch);
  if (agreed || match.format.sharedScreen) {
    draft.record({ type: 'RematchStarted', matchId: randomId(context.random) });
  } else if (asker && !asker.wantsRematch) {
    draft.record({ type: 'RematchOffered', seat: asker.seat });
  }
  return null;
}

/** The first events of the log that a `RematchStarted` names: same rules, same seats. */
export function openRematch(previous: Match, previousId: string, context: Context): MatchEvent[] {
  const { preset, rules, format, rated, hostId, bestOf, firstSeat, captains, people } = previous;
  const draft = new Draft(Match.UNBORN, context);
  draft.record({
    type: 'MatchCreated',
    preset,
    rules,
    format,
    rated,
    hostId,
    previousId,
    ...(bestOf && { bestOf }),
    ...(firstSeat === null ? {} : { firstSeat: nextAfter(firstSeat, people) }),
  });
  for (const { seat, occupant } of captains) {
    draft.record({ type: 'CaptainJoined', seat, ...occupant });
  }
  startPlacement(draft);
  return draft.events;
}
