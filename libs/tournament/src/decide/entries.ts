import { refuse, type PlayerActor, type Refusal } from '@battleship/engine';
import type { RemovalReason } from '../log/events';
import { isOver, livePairingOf, rivalIn } from '../state/tournament';
import type { Draft } from './draft';
import { checkEntry, checkGrowth, checkRunning } from './guards';

const REMOVED = refuse('not-allowed.removed');

export function join(draft: Draft, player: PlayerActor, rating: number | null): Refusal | null {
  const { tournament } = draft;
  const { playerId, bot } = player;
  if (tournament.barred.has(playerId)) return REMOVED;
  if (tournament.entrants.has(playerId))
    return tournament.phase === 'running' ? setPaused(draft, playerId, false) : null;

  const refusal = checkEntry(tournament) ?? checkGrowth(tournament, playerId);
  if (!refusal) draft.record({ type: 'EntrantJoined', playerId, rating, ...(bot && { bot }) });
  return refusal;
}

export function leave(draft: Draft, playerId: string): null {
  const status = draft.tournament.entrants.get(playerId)?.status;
  if (!isOver(draft.tournament) && (status === 'active' || status === 'paused'))
    draft.record({ type: 'EntrantLeft', playerId });
  return null;
}

export function setPaused(draft: Draft, playerId: string, paused: boolean): Refusal | null {
  const { tournament } = draft;
  const status = tournament.entrants.get(playerId)?.status;
  if (tournament.barred.has(playerId)) return REMOVED;
  if (!status) return refuse('not-allowed.not-entered');
  const notRunning = checkRunning(tournament);
  if (notRunning || paused === (status !== 'active')) return notRunning;

  const refusal = paused ? null : checkGrowth(tournament, playerId);
  if (!refusal) draft.record({ type: paused ? 'EntrantPaused' : 'EntrantReturned', playerId });
  return refusal;
}

/** Takes somebody out for good. A match that they are in goes to their rival. */
export function expel(draft: Draft, playerId: string, reason: RemovalReason): void {
  const { tournament } = draft;
  if (isOver(tournament) || !tournament.entrants.has(playerId) || tournament.barred.has(playerId))
    return;
  const pairing = livePairingOf(tournament, playerId);
  draft.record({ type: 'EntrantRemoved', playerId, reason });
  if (!pairing) return;
  draft.record({
    type: 'PairingSettled',
    pairingId: pairing.id,
    result: 'forfeit',
    winnerId: rivalIn(pairing, playerId),
    interruption: 'removed',
  });
}
