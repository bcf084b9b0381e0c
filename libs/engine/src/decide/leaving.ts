import type { Captain } from '../match/captain';
import { refuse, type Refusal } from '../refusal';
import { LIMITS } from '../rules/rules';
import { resignCaptain } from './battle';
import type { Draft } from './draft';
import { checkPhase, NOT_A_CAPTAIN } from './guards';
import { startBattleIfReady } from './placement';
import { renameRequest } from './requests';
import { abortFor, finish } from './turns';

/** If the last captain of the only other side has left, those who stay must choose sides again. */
function goOnPlacing(draft: Draft): void {
  if (draft.match.isContested) startBattleIfReady(draft);
  else draft.record({ type: 'LobbyReopened', seat: null });
}

/** In battle this is a defeat, unless it aborts a duel. Before it, it is only leaving. */
export function resign(draft: Draft, captain: Captain): Refusal | null {
  const { match } = draft;
  if (match.phase === 'finished') return checkPhase(match, 'battle', 'resign');
  if (!captain.isAfloat) return refuse('already-out');

  if (match.phase === 'battle') {
    resignCaptain(draft, captain.seat, 'resigned');
    return null;
  }
  const othersCanPlay = match.captains.length > LIMITS.captains.min && match.people.length > 1;
  if (match.policy.seating === 'open' && (match.phase === 'lobby' || othersCanPlay)) {
    draft.record({ type: 'CaptainLeft', seat: captain.seat });
    if (match.phase === 'placement') goOnPlacing(draft);
  } else if (match.isBetweenPeople) {
    abortFor(draft, captain);
  } else {
    finish(draft, null);
  }
  return null;
}

/** Nobody may hold two seats, so one who sits here already gives up the guest's instead. */
export function reseat(draft: Draft, from: string, to: string): Refusal | null {
  const { match } = draft;
  const [captain, request] = [match.captainOf(from), match.requestOf(from)];
  const isScreen = match.policy.host === 'screen' && match.hostId === from;
  if (isScreen) draft.record({ type: 'HostChanged', hostId: to });
  if (request) renameRequest(draft, request, to);
  if (!captain) return isScreen || request ? null : NOT_A_CAPTAIN;
  if (!match.captainOf(to))
    draft.record({ type: 'SeatChanged', seat: captain.seat, ...captain.occupant, playerId: to });
  else if (!match.outcome && captain.isAfloat) return resign(draft, captain);
  return null;
}
