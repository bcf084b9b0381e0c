import type { Lettering } from '../geometry/lettering';
import type { Seat } from '../log/events';
import type { Match } from '../match/match';
import { refuse, type Refusal } from '../refusal';
import { checkClock, checkArming } from '../rules/check-rules';
import { armed, hasWeapons } from '../rules/weapons';
import type { Draft } from './draft';
import {
  actingCaptain,
  checkPartyLobby,
  checkPhase,
  checkRoomIsOpen,
  checkScreen,
  isSharedScreen,
  NOT_A_CAPTAIN,
  NOT_A_PARTY,
} from './guards';
import { STAND_IN } from './lobby';
import { makeReady, startBattleIfReady, startPlacementClock } from './placement';
import { finish } from './turns';

/** A captain who is out has no more say over those who still play. */
function checkSay(draft: Draft): Refusal | null {
  if (draft.match.policy.pausing === 'nobody') return NOT_A_PARTY;
  if (isSharedScreen(draft)) return null;
  const captain = actingCaptain(draft);
  if (!captain) return NOT_A_CAPTAIN;
  return captain.isAfloat || draft.match.outcome ? null : refuse('already-out.no-say');
}

function asker(draft: Draft): Seat | null {
  const captain = actingCaptain(draft);
  return captain?.isAfloat ? captain.seat : null;
}

export function setClock(draft: Draft, clockSeconds: number | null): Refusal | null {
  const refusal =
    checkSay(draft) ?? checkPhase(draft.match, 'lobby', 'setClock') ?? checkClock(clockSeconds);
  if (refusal) return refusal;
  if (clockSeconds !== draft.match.rules.clockSeconds)
    draft.record({ type: 'ClockChanged', clockSeconds });
  return null;
}

/** Weapons that custom rules have given the ships stay as they are when they are switched on. */
export function setWeapons(draft: Draft, on: boolean): Refusal | null {
  const { rules } = draft.match;
  const refusal = checkPartyLobby(draft, 'setWeapons');
  if (refusal || on === hasWeapons(rules)) return refusal;
  const illegal = on ? checkArming({ ...rules, fleet: armed(rules.fleet) }) : null;
  if (!illegal) draft.record({ type: 'WeaponsChanged', on });
  return illegal;
}

export function setLettering(draft: Draft, lettering: Lettering): Refusal | null {
  const refusal = checkScreen(draft);
  if (!refusal && lettering !== draft.match.lettering)
    draft.record({ type: 'LetteringChanged', lettering });
  return refusal;
}

export function lock(draft: Draft, locked: boolean): Refusal | null {
  const refusal = checkScreen(draft);
  if (!refusal && locked !== draft.match.isLocked) draft.record({ type: 'RoomLocked', locked });
  return refusal;
}

/** A battle under way is played out without the screen. Anything short of one ends here. */
export function closeRoom(draft: Draft): Refusal | null {
  const { match } = draft;
  const refusal = checkScreen(draft) ?? (match.closure ? null : checkRoomIsOpen(match));
  if (refusal || match.closure) return refusal;
  draft.record({ type: 'RoomClosed' });
  if (match.phase === 'lobby' || match.phase === 'placement') finish(draft, null);
  return null;
}

export function isEmptyRoom({ policy, phase, people }: Match): boolean {
  return policy.seating === 'open' && phase === 'lobby' && people.length === 0;
}

export function closeIfEmpty(draft: Draft): Refusal | null {
  if (!isEmptyRoom(draft.match)) return refuse('nothing-due.room');
  draft.record({ type: 'RoomClosed', lapsed: true });
  finish(draft, null);
  return null;
}

/** Once play has begun an AI takes the seat, and hides the fleet afresh if there is still time. */
export function removeCaptain(draft: Draft, seat: Seat): Refusal | null {
  const { match } = draft;
  const refusal = checkScreen(draft) ?? (match.outcome && checkRoomIsOpen(match));
  if (refusal) return refusal;
  const captain = match.findCaptain(seat);
  if (!captain || (match.phase !== 'lobby' && !captain.isPerson)) {
    return refuse('not-a-person');
  }
  if (match.outcome && captain.seal === null) return checkPhase(match, 'battle', 'removeCaptain');
  // A battle is begun by a person, so the last of them takes the room back to the lobby.
  if (match.phase === 'placement' && match.people.length === 1)
    draft.record({ type: 'LobbyReopened', seat: null });
  if (draft.match.phase === 'lobby') {
    draft.record({ type: 'CaptainLeft', seat });
    return null;
  }
  draft.record({ type: 'SeatChanged', seat, ai: STAND_IN, removed: true });
  if (match.phase === 'placement') {
    makeReady(draft, draft.match.captain(seat).with({ placements: 0 }));
    startBattleIfReady(draft);
  }
  return null;
}

/** Asking again changes nothing, here and below, since several phones may ask at once. */
export function backToLobby(draft: Draft): Refusal | null {
  const { phase, hasFired, wasRewound, captains } = draft.match;
  const refusal = checkSay(draft);
  if (refusal || phase === 'lobby') return refusal;
  if (phase === 'finished') return checkPhase(draft.match, 'placement', 'backToLobby');
  if (hasFired || wasRewound || captains.some(({ resignation }) => resignation !== null)) {
    return refuse('battle-begun');
  }
  const closed = checkRoomIsOpen(draft.match);
  if (!closed) draft.record({ type: 'LobbyReopened', seat: asker(draft) });
  return closed;
}

export function pause(draft: Draft): Refusal | null {
  const isPlacing = draft.match.phase === 'placement';
  const refusal =
    checkSay(draft) ?? (isPlacing ? null : checkPhase(draft.match, 'battle', 'pause'));
  if (!refusal && !draft.match.pause) draft.record({ type: 'MatchPaused', seat: asker(draft) });
  return refusal;
}

/** The open turn, or placement, gets its whole time again. */
export function unpause(draft: Draft): Refusal | null {
  const { match, context } = draft;
  const refusal = checkSay(draft);
  if (refusal || !match.pause) return refusal;
  draft.record({ type: 'MatchUnpaused', seat: asker(draft) });
  const { clockSeconds } = match.rules;
  if (clockSeconds === null) return null;
  if (match.phase === 'placement') startPlacementClock(draft);
  else draft.record({ type: 'ClockStarted', deadline: context.now + clockSeconds * 1000 });
  return null;
}
