import type { Captain } from '../match/captain';
import { refuse, type Refusal } from '../refusal';
import { LIMITS } from '../rules/rules';
import { strikeColours } from './battle';
import type { Draft } from './draft';
import { checkPhase, NOT_A_CAPTAIN } from './guards';
import { startBattleIfReady } from './placement';
import { renameRequest } from './requests';
import { ABANDONED_AFTER_MS, waitsForEver } from './schedule';
import { finish } from './turns';

/** In battle this is a defeat. Before it, it is only leaving, and counts nowhere. */
export function resign(draft: Draft, captain: Captain): Refusal | null {
  const { match } = draft;
  if (match.phase === 'finished') return checkPhase(match, 'battle', 'resign');
  if (!captain.isAfloat) return refuse('already-out', 'You are already out of this battle.');

  if (match.phase === 'battle') {
    strikeColours(draft, captain.seat, 'resigned');
    return null;
  }
  const othersCanPlay = match.captains.length > LIMITS.captains.min && match.people.length > 1;
  if (match.format.sharedScreen && (match.phase === 'lobby' || othersCanPlay)) {
    draft.record({ type: 'CaptainLeft', seat: captain.seat });
    if (match.phase === 'placement') startBattleIfReady(draft);
  } else {
    finish(draft, null);
  }
  return null;
}

export function abandon(draft: Draft): Refusal | null {
  const { match, context } = draft;
  const isStale = context.now - match.updatedAt >= ABANDONED_AFTER_MS;
  if (match.phase === 'finished' || !isStale || waitsForEver(match)) {
    return refuse('nothing-due', 'This match has not been abandoned.');
  }
  if (match.turn && match.format.absence === 'forfeit') {
    strikeColours(draft, match.turn.seat, 'abandoned');
  } else {
    finish(draft, null);
  }
  return null;
}

/** Nobody may hold two seats, so one who sits here already gives up the guest's instead. */
export function reseat(draft: Draft, from: string, to: string): Refusal | null {
  const [captain, request] = [draft.match.captainOf(from), draft.match.requestOf(from)];
  if (request) renameRequest(draft, request, to);
  if (!captain) return request ? null : NOT_A_CAPTAIN;
  if (draft.match.captainOf(to)) return resign(draft, captain);
  draft.record({ type: 'SeatChanged', seat: captain.seat, ...captain.occupant, playerId: to });
  return null;
}
