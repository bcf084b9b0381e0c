import type { Seat } from '../log/events';
import { occupantOf } from '../match/captain';
import type { Match } from '../match/match';
import type { SeatRequest } from '../match/seating';
import { refuse, type Refusal } from '../refusal';
import { resume } from './clock';
import type { Draft } from './draft';
import { actingRequest, checkRoomIsOpen, checkScreen, isSharedScreen, NOT_A_PARTY } from './guards';
import { checkSeatIsFree, hasRoomForPerson, join, ROOM_LOCKED, seatPerson } from './lobby';
import { isAttended } from './schedule';

/** Of each kind: those who wait for any seat, and those who ask for their own. */
export const MAX_REQUESTS = 12;

const ONLY_PLAYERS = refuse('not-allowed.join');

/** So that nobody can keep the shared screen answering, or fill the room's log. */
const REQUESTS_IN_A_ROUND = { ofPlayer: 10, inAll: 500 };
const ASKED_TOO_OFTEN = refuse('too-many-changes.requests');

function checkQueue(
  { room: { requests, askers } }: Match,
  playerId: string,
  isForAnySeat: boolean,
): Refusal | null {
  const own = askers.filter((asker) => asker === playerId).length;
  if (own >= REQUESTS_IN_A_ROUND.ofPlayer || askers.length >= REQUESTS_IN_A_ROUND.inAll)
    return ASKED_TOO_OFTEN;
  return requests.filter(({ seat }) => (seat === null) === isForAnySeat).length < MAX_REQUESTS
    ? null
    : refuse('too-many-waiting', { count: MAX_REQUESTS });
}

export function recordRequest(draft: Draft, request: Omit<SeatRequest, 'version'>): void {
  const { playerId, seat } = request;
  draft.record({
    type: 'SeatRequested',
    ...occupantOf(request),
    playerId,
    ...(seat !== null && { seat }),
  });
}

/** Asking again changes nothing, here and below. */
export function wait(draft: Draft): Refusal | null {
  const { match } = draft;
  const { actor } = draft.context;
  if (actor.kind !== 'player') return ONLY_PLAYERS;
  if (match.policy.seating === 'fixed') return NOT_A_PARTY;
  if (match.captainOf(actor.playerId) || !checkSeatIsFree(match)) return join(draft);
  if (match.requestOf(actor.playerId)?.seat === null) return null;
  const refusal =
    checkRoomIsOpen(match) ??
    (match.isLocked ? ROOM_LOCKED : checkQueue(match, actor.playerId, true));
  if (!refusal) recordRequest(draft, { ...actor, seat: null });
  return refusal;
}

/** A lock does not stand in the way, since it is for newcomers, and the screen has the last word. */
export function reclaim(draft: Draft, holderId: string): Refusal | null {
  const { match } = draft;
  const { actor } = draft.context;
  if (actor.kind !== 'player') return ONLY_PLAYERS;
  if (match.policy.seating === 'fixed') return NOT_A_PARTY;
  if (match.captainOf(actor.playerId)) return null;
  if (match.captains.some(({ former }) => former?.occupant.playerId === actor.playerId)) {
    return refuse('removed');
  }
  if (isSharedScreen(draft)) return refuse('not-allowed.screen');
  const seat = match.captainOf(holderId)?.seat;
  if (seat === undefined) return refuse('seat-changed.gone');
  if (match.requestOf(actor.playerId)?.seat === seat) return null;
  const refusal = checkRoomIsOpen(match) ?? checkQueue(match, actor.playerId, false);
  if (!refusal) recordRequest(draft, { ...actor, seat });
  return refusal;
}

export function withdrawRequest(draft: Draft): Refusal | null {
  const request = actingRequest(draft);
  if (!request) return null;
  const refusal = checkRoomIsOpen(draft.match);
  if (!refusal) draft.record({ type: 'RequestEnded', playerId: request.playerId });
  return refusal;
}

function answer(
  draft: Draft,
  version: number,
  act: (request: SeatRequest) => Refusal | null,
): Refusal | null {
  const request = draft.match.requests.find((known) => known.version === version);
  return (
    checkScreen(draft) ??
    checkRoomIsOpen(draft.match) ??
    (request ? act(request) : refuse('no-such-request'))
  );
}

export function declineRequest(draft: Draft, version: number): Refusal | null {
  return answer(draft, version, ({ playerId }) => {
    draft.record({ type: 'RequestEnded', playerId, declined: true });
    return null;
  });
}

/** A result stays with whoever came to it, so a request for that seat goes on to the next round. */
export function canHandOver(match: Match, seat: Seat): boolean {
  return match.outcome === null && match.findCaptain(seat)?.isAfloat === true;
}

export function allowRequest(draft: Draft, version: number): Refusal | null {
  return answer(draft, version, (request) => {
    if (request.seat === null || !canHandOver(draft.match, request.seat)) {
      return refuse('wrong-phase.seating');
    }
    const { match, context } = draft;
    draft.record({ type: 'SeatChanged', seat: request.seat, ...occupantOf(request) });
    // They could not use the time that has gone, and a match that waited for them goes on afresh.
    const isWaitedFor = match.turn?.seat === request.seat || !isAttended(match, context.awaySince);
    if (isWaitedFor) resume(draft);
    return null;
  });
}

/** Gives a lobby's free seats, and then its AIs', to those who have waited longest. */
export function seatThoseWaiting(draft: Draft): void {
  for (const request of draft.match.requests) {
    if (request.seat === null && draft.match.phase === 'lobby' && hasRoomForPerson(draft.match)) {
      seatPerson(draft, occupantOf(request));
    }
  }
}

/** A waiting guest has turned out to be this other player. Those behind them ask again, to stay behind. */
export function renameRequest(draft: Draft, request: SeatRequest, playerId: string): void {
  const { match } = draft;
  draft.record({ type: 'RequestEnded', playerId: request.playerId });
  if (match.captainOf(playerId) ?? match.requestOf(playerId)) return;
  recordRequest(draft, { ...request, playerId });
  for (const behind of match.requests) {
    const isBehind = behind.seat === null && behind.version > request.version;
    if (request.seat === null && isBehind) recordRequest(draft, behind);
  }
}
