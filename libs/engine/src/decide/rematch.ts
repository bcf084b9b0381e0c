import type { MatchEvent, Occupant } from '../log/events';
import type { Captain } from '../match/captain';
import { Match } from '../match/match';
import { randomId } from '../random';
import { accept, refuse, type Refusal, type Checked } from '../refusal';
import { LIMITS } from '../rules/rules';
import type { Context } from './commands';
import { Draft } from './draft';
import {
  actingCaptain,
  actingRequest,
  actsForRoom,
  checkPhase,
  checkRoomIsOpen,
  NOT_A_CAPTAIN,
} from './guards';
import { startPlacement } from './placement';
import { recordRequest, seatThoseWaiting } from './requests';
import { arrangeSides, nextOpeningSide } from './sides';
import { nextAfter } from './turns';

const NOBODY_LEFT = refuse('too-few-captains.rematch');

/** In a duel both people must ask; in a party anyone may, even one who waits. Asking again changes nothing. */
export function rematch(draft: Draft): Refusal | null {
  const { match, context } = draft;
  const request = actingRequest(draft);
  const isLetIn = request !== undefined && (request.seat === null || !match.isLocked);
  if (!actsForRoom(draft) && !isLetIn) return NOT_A_CAPTAIN;
  if (match.policy.rematch === 'none') return refuse(match.hunt ? 'no-rematch.hunt' : 'no-rematch');
  const refusal =
    checkPhase(match, 'finished', 'rematch') ?? (match.closure && checkRoomIsOpen(match));
  if (refusal) return refusal;
  const needsAgreement = match.policy.rematch === 'agreed';
  if (needsAgreement && match.captains.length < LIMITS.captains.min) return NOBODY_LEFT;
  if (match.rematchId !== null) return null;

  const asker = actingCaptain(draft);
  const agreed = match.people.every((captain) => captain === asker || captain.wantsRematch);
  if (agreed || !needsAgreement) {
    draft.record({ type: 'RematchStarted', matchId: randomId(context.random) });
  } else if (asker && !asker.wantsRematch) {
    draft.record({ type: 'RematchOffered', seat: asker.seat });
  }
  return null;
}

/** With no offer standing this changes nothing: the rival may just have accepted it. */
export function withdrawRematch(draft: Draft, { seat, wantsRematch }: Captain): null {
  if (wantsRematch && draft.match.rematchId === null)
    draft.record({ type: 'RematchWithdrawn', seat });
  return null;
}

/** Who a player is today, which the old log cannot know; `null` if they have gone, or are banned. */
export type Successor = (occupant: Occupant) => Occupant | null;

/**
 * The first events of the log that a `RematchStarted` names: same rules, seats and sides. A party opens
 * in its lobby, where those who have waited are seated.
 */
export function openRematch(
  previous: Match,
  previousId: string,
  context: Context,
  successor: Successor = (occupant) => occupant,
): Checked<MatchEvent[]> {
  const { preset, lobbyRules: rules, format, rated, hostId, bestOf, lettering } = previous.room;
  const { firstSeat, captains, people } = previous;
  const firstSide = nextOpeningSide(previous);
  const draft = new Draft(Match.EMPTY, context);
  draft.record({
    type: 'MatchCreated',
    preset,
    rules,
    format,
    rated,
    hostId,
    previousId,
    ...(bestOf && { bestOf }),
    ...(previous.listed && { listed: true }),
    ...(previous.room.byChallenge && { byChallenge: true }),
    ...(firstSeat === null ? {} : { firstSeat: nextAfter(firstSeat, people) }),
    ...(firstSide !== null && { firstSide }),
  });
  for (const { seat, occupant, former } of captains) {
    if (former?.playedOut) continue;
    const next = occupant.ai ? occupant : successor(occupant);
    if (next && !draft.match.captainOf(next.playerId ?? null))
      draft.record({ type: 'CaptainJoined', seat, ...next });
  }
  if (previous.hasSides) arrangeSides(draft, ({ seat }) => previous.captain(seat).side);
  if (lettering && lettering !== draft.match.lettering)
    draft.record({ type: 'LetteringChanged', lettering });
  if (previous.isLocked) draft.record({ type: 'RoomLocked', locked: true });
  for (const { seat, ...request } of previous.requests) {
    const { playerId, guest, bot } = successor(request) ?? {};
    const isSeatThere = seat === null || draft.match.findCaptain(seat)?.isPerson;
    if (playerId && isSeatThere && !draft.match.captainOf(playerId))
      recordRequest(draft, { playerId, guest, bot, seat });
  }
  seatThoseWaiting(draft);
  if (previous.policy.start === 'on-request') return accept(draft.events);
  if (draft.match.captains.length < format.seats) return NOBODY_LEFT;
  startPlacement(draft);
  return accept(draft.events);
}
