import { type Command } from './commands';
import type { Captain } from '../match/captain';
import type { Match, Phase } from '../match/match';
import type { SeatRequest } from '../match/seating';
import { refuse, type Refusal } from '../refusal';
import type { Draft } from './draft';

export const NOT_A_CAPTAIN = refuse('not-a-captain');

export const NOT_A_PARTY = refuse('not-a-party');

export function checkPhase(match: Match, phase: Phase, command: Command['type']): Refusal | null {
  return match.phase === phase ? null : refuse('wrong-phase', { command, phase: match.phase });
}

export function actingCaptain({ match, context: { actor } }: Draft): Captain | undefined {
  switch (actor.kind) {
    case 'player':
      return match.captainOf(actor.playerId);
    case 'ai':
      return match.captains.find((captain) => captain.ai !== null && captain.seat === actor.seat);
    case 'system':
      return undefined;
  }
}

export function actingRequest({ match, context: { actor } }: Draft): SeatRequest | undefined {
  return actor.kind === 'player' ? match.requestOf(actor.playerId) : undefined;
}

export function isSharedScreen({ match, context: { actor } }: Draft): boolean {
  return (
    match.policy.host === 'screen' && actor.kind === 'player' && actor.playerId === match.hostId
  );
}

export function checkScreen(draft: Draft): Refusal | null {
  if (draft.match.policy.host !== 'screen') return NOT_A_PARTY;
  return isSharedScreen(draft) ? null : refuse('not-the-screen');
}

/** Why a party's room is no longer to be found in this match, if it is not. */
export function checkRoomIsOpen({ closure, rematchId, policy }: Match): Refusal | null {
  if (closure !== null) {
    return refuse('room-closed', { closure });
  }
  return policy.rematch === 'next-round' && rematchId !== null ? refuse('next-round') : null;
}

/** Whether the actor has a say in how the room is run: a captain, or the shared screen. */
export function actsForRoom(draft: Draft): boolean {
  return actingCaptain(draft) !== undefined || isSharedScreen(draft);
}

export function checkLobby(draft: Draft, command: Command['type']): Refusal | null {
  return actsForRoom(draft) ? checkPhase(draft.match, 'lobby', command) : NOT_A_CAPTAIN;
}

export function checkPartyLobby(draft: Draft, command: Command['type']): Refusal | null {
  return draft.match.policy.seating === 'open' ? checkLobby(draft, command) : NOT_A_PARTY;
}

/** Otherwise a bot could play on unlabelled, and for a rating, in a seat that its owner took. */
export function checkBot(draft: Draft): Refusal | null {
  const { actor } = draft.context;
  return actor.kind === 'player' && actor.bot && actingCaptain(draft)?.isBot === false
    ? refuse('not-a-bot-seat')
    : null;
}
