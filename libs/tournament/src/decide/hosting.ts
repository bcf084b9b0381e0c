import { hasWeapons, refuse, type Refusal } from '@battleship/engine';
import { settingsFor } from '../setup/check-settings';
import type { SettingsRequest } from '../setup/settings';
import { isOver, livePairingOf, pairingOf, type Pairing } from '../state/tournament';
import type { Draft } from './draft';
import { expel } from './entries';
import { checkGrowth, checkLobby, checkRunning, obstacleTo, OVER } from './guards';
import { begin, cancel, finish } from './progress';

export function changeSettings(draft: Draft, request: SettingsRequest): Refusal | null {
  const { tournament, context } = draft;
  const refusal = checkLobby(tournament) ?? checkGrowth(tournament, tournament.hostId);
  if (refusal) return refusal;
  const settings = settingsFor(tournament.settings, request, context);
  if (!settings.ok) return settings;
  const isArming = hasWeapons(settings.value.rules) && !hasWeapons(tournament.settings.rules);
  if (isArming && [...tournament.entrants.values()].some(({ bot }) => bot))
    return refuse('bot-unarmed.entrant');
  if (JSON.stringify(settings.value) !== JSON.stringify(tournament.settings))
    draft.record({ type: 'SettingsChanged', settings: settings.value });
  return null;
}

/** The host may until the start, and staff at any time. */
export function rename(draft: Draft): Refusal | null {
  const { tournament, context } = draft;
  const byStaff = context.actor.kind === 'system';
  const refusal = checkLobby(tournament) ?? checkGrowth(tournament, tournament.hostId);
  if (refusal && !byStaff) return refusal;
  draft.record({ type: 'TournamentRenamed', byStaff });
  return null;
}

export function start(draft: Draft): Refusal | null {
  const { tournament } = draft;
  if (tournament.phase === 'cancelled') return OVER;
  if (tournament.phase !== 'lobby') return null;
  const obstacle = obstacleTo(tournament);
  if (!obstacle) begin(draft);
  return obstacle;
}

/** Holds back the next round, or an arena's next pairings. Matches, and an arena's time, go on. */
export function hold(draft: Draft, held: boolean, seenRound?: number): Refusal | null {
  const { tournament } = draft;
  const { round, rounds, heldSince, hostId } = tournament;
  const notRunning = checkRunning(tournament);
  if (notRunning || held === (heldSince !== null)) return notRunning;
  if (rounds !== null && (seenRound ?? round) !== round)
    return refuse('wrong-phase.round', { round });
  const refusal = held ? checkGrowth(tournament, hostId) : null;
  if (!refusal) draft.record({ type: 'HoldChanged', held });
  return refusal;
}

/** A match that is cut short is unrated, which would let a host who plays slip out of a defeat. */
function checkOwnStake({ tournament, context }: Draft, pairing?: Pairing): Refusal | null {
  const isOwn = context.actor.kind === 'player' && pairing?.playerIds.includes(tournament.hostId);
  return isOwn && tournament.settings.rated ? refuse('own-match.rated') : null;
}

export function remove(draft: Draft, playerId: string): Refusal | null {
  const { tournament } = draft;
  if (tournament.barred.has(playerId)) return null;
  if (isOver(tournament)) return OVER;
  if (!tournament.entrants.has(playerId)) return refuse('no-such-player.entrant');
  const refusal = checkOwnStake(draft, livePairingOf(tournament, playerId));
  if (!refusal) expel(draft, playerId, 'host');
  return refusal;
}

export function decidePairing(
  draft: Draft,
  pairingId: number,
  winnerId: string | null,
): Refusal | null {
  const pairing = pairingOf(draft.tournament, pairingId);
  if (!pairing) return refuse('no-such-pairing');
  if (winnerId !== null && !pairing.playerIds.includes(winnerId)) return refuse('invalid-winner');
  if (pairing.result === 'decided' && pairing.winnerId === winnerId) return null;
  if (pairing.result !== 'playing') return refuse('wrong-phase.settled');
  const refusal = checkOwnStake(draft, pairing);
  if (refusal) return refusal;
  const result = 'decided';
  draft.record({ type: 'PairingSettled', pairingId, result, winnerId, interruption: result });
  return null;
}

export function end(draft: Draft): Refusal | null {
  const { tournament } = draft;
  if (tournament.phase === 'lobby') cancel(draft, 'host');
  if (tournament.phase !== 'running') return null;
  const own = tournament.rounds === null ? undefined : livePairingOf(tournament, tournament.hostId);
  const refusal = checkOwnStake(draft, own);
  if (!refusal) finish(draft, 'host');
  return refusal;
}
