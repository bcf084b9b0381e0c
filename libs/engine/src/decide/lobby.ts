import type { Occupant, Seat } from '../log/events';
import { occupantOf } from '../match/captain';
import type { Match } from '../match/match';
import { refuse, type Refusal } from '../refusal';
import { checkRatedAi } from '../rules/check-rated-ai';
import { AI_LEVELS, LIMITS, type AiLevel } from '../rules/rules';
import type { Draft } from './draft';
import { actsForRoom, checkLobby, checkPhase, checkRoomIsOpen } from './guards';
import { startPlacement } from './placement';
import { checkSidesCanPlay, sideForNewcomer } from './sides';

/** Who a person alone in a party plays against, and who takes over a removed captain's fleet. */
export const STAND_IN: AiLevel = 'officer';

export const ROOM_LOCKED = refuse('room-locked');

function checkRoom({ captains, format }: Match): Refusal | null {
  return captains.length < format.seats ? null : refuse('match-full', { seats: format.seats });
}

/** In a party an AI gives way to a person. */
export function hasRoomForPerson({ captains, people, format, policy }: Match): boolean {
  return (policy.seating === 'open' ? people : captains).length < format.seats;
}

/** Why a newcomer could not join now, or `null` if they could. */
export function checkSeatIsFree(match: Match): Refusal | null {
  return (
    checkRoomIsOpen(match) ??
    (match.isLocked ? ROOM_LOCKED : null) ??
    (hasRoomForPerson(match) ? null : checkRoom(match)) ??
    checkPhase(match, 'lobby', 'join')
  );
}

/** Gives the lowest free seat, and starts a duel that this fills. */
export function seatCaptain(draft: Draft, occupant: Occupant): Refusal | null {
  const { captains, format, policy, preset, rated } = draft.match;
  const full = checkRoom(draft.match);
  if (full) return full;
  if (occupant.ai !== undefined && !AI_LEVELS.includes(occupant.ai)) {
    return refuse('no-such-level', { levels: AI_LEVELS.join(', ') });
  }
  if (occupant.ai !== undefined && draft.match.isSlow) return refuse('cannot-be-slow.ai');
  if (occupant.ai !== undefined && rated) {
    const isAgainstBot = captains.some(({ isBot }) => isBot);
    const unratable = checkRatedAi(preset, isAgainstBot);
    if (unratable) return unratable;
  }
  const gap = captains.findIndex((captain, index) => captain.seat !== index);
  const side = draft.match.hasSides && { side: sideForNewcomer(draft.match) };
  draft.record({
    type: 'CaptainJoined',
    seat: gap < 0 ? captains.length : gap,
    ...side,
    ...occupant,
  });
  if (policy.start === 'when-full' && captains.length + 1 === format.seats) startPlacement(draft);
  return null;
}

/** Takes the last AI's seat if none is free. */
export function seatPerson(draft: Draft, occupant: Occupant): Refusal | null {
  const ai = checkRoom(draft.match) && draft.match.captains.findLast(({ isPerson }) => !isPerson);
  if (ai) draft.record({ type: 'CaptainLeft', seat: ai.seat });
  return seatCaptain(draft, occupant);
}

/** Joining again is accepted, and changes nothing. */
export function join(draft: Draft): Refusal | null {
  const { match, context } = draft;
  if (context.actor.kind !== 'player') return refuse('not-allowed.join');
  const { playerId } = context.actor;
  if (match.captainOf(playerId)) return null;
  return checkSeatIsFree(match) ?? seatPerson(draft, occupantOf(context.actor));
}

export function addAi(draft: Draft, level: AiLevel): Refusal | null {
  const { captains, people, format } = draft.match;
  if (people.length === 0 && captains.length === format.seats - 1) {
    return checkLobby(draft, 'addAi') ?? refuse('match-full.last-seat');
  }
  return checkLobby(draft, 'addAi') ?? seatCaptain(draft, { ai: level });
}

export function removeAi(draft: Draft, seat: Seat): Refusal | null {
  const refusal = checkLobby(draft, 'removeAi');
  if (refusal) return refusal;
  if (!draft.match.findCaptain(seat)?.ai) return refuse('not-an-ai');
  draft.record({ type: 'CaptainLeft', seat });
  return null;
}

export function start(draft: Draft): Refusal | null {
  const { policy, phase, people, captains } = draft.match;
  // Several phones may ask at once.
  const isStarting = policy.start === 'on-request' && phase === 'placement';
  if (isStarting && actsForRoom(draft)) return null;
  const refusal = checkLobby(draft, 'start');
  if (refusal) return refusal;
  if (policy.start === 'when-full') return refuse('too-few-captains.duel');
  if (people.length === 0) return refuse('too-few-captains.party');
  const unopposed = checkSidesCanPlay(draft.match);
  if (unopposed) return unopposed;
  if (captains.length < LIMITS.captains.min) seatCaptain(draft, { ai: STAND_IN });
  startPlacement(draft);
  return null;
}
