import type { Captain } from '../match/captain';
import type { Match, Phase } from '../match/match';
import type { SeatRequest } from '../match/seating';
import { refuse, type Refusal } from '../refusal';
import type { Draft } from './draft';

export const NOT_A_CAPTAIN = refuse('not-a-captain', 'You are not a captain in this match.');

export const NOT_A_PARTY = refuse('not-a-party', 'That can only be done in a party.');

const PHASE_NOW: Readonly<Record<Phase, string>> = {
  lobby: 'The match is still waiting for its captains.',
  placement: 'Fleets are being placed.',
  battle: 'The battle is under way.',
  finished: 'The match is over.',
};

export function checkPhase(match: Match, phase: Phase, action: string): Refusal | null {
  return match.phase === phase
    ? null
    : refuse('wrong-phase', `You cannot ${action} now. ${PHASE_NOW[match.phase]}`);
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
  return match.format.sharedScreen && actor.kind === 'player' && actor.playerId === match.hostId;
}

export function checkScreen(draft: Draft): Refusal | null {
  if (!draft.match.format.sharedScreen) return NOT_A_PARTY;
  return isSharedScreen(draft)
    ? null
    : refuse('not-the-screen', 'Only the shared screen can do that.');
}

/** Why a party's room is no longer to be found in this match, if it is not. */
export function checkRoomIsOpen({ closure, rematchId, format }: Match): Refusal | null {
  if (closure !== null) {
    const why = closure === 'lapsed' ? 'stood empty, and was closed' : 'has been closed';
    return refuse(
      'room-closed',
      `This room ${why}. To play on, join the one on the shared screen.`,
    );
  }
  return format.sharedScreen && rematchId !== null
    ? refuse('next-round', 'The party has gone on to its next round. Try again there.')
    : null;
}

/** Whether the actor has a say in how the room is run: a captain, or the shared screen. */
export function actsForRoom(draft: Draft): boolean {
  return actingCaptain(draft) !== undefined || isSharedScreen(draft);
}

/** Otherwise a bot could play on unlabelled, and for a rating, in a seat that its owner took. */
export function checkBot(draft: Draft): Refusal | null {
  const { actor } = draft.context;
  return actor.kind === 'player' && actor.bot && actingCaptain(draft)?.isBot === false
    ? refuse('not-a-bot-seat', 'An API token plays only in seats that were taken with one.')
    : null;
}
