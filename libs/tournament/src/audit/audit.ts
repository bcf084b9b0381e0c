import { refuse, type Refusal } from '@battleship/engine';
import { checkEntry, obstacleTo } from '../decide/guards';
import type { TournamentEvent, TournamentEventType } from '../log/events';
import { roundsFor } from '../setup/settings';
import { apply, created } from '../state/evolve';
import { bySeed, pairingOf, type Tournament, type TournamentPhase } from '../state/tournament';
import { copyOf } from '../state/working-copy';
import { checkPairings } from './check-pairings';

type Fault = 'gap' | 'phase' | 'entrant' | 'seeds' | 'round' | 'busy' | 'draw' | 'result';

const OPEN = ['lobby', 'running'] as const;
const ANY = [...OPEN, 'finished', 'cancelled'] as const;

/** The phases in which each type of event can happen. */
const PHASES: Readonly<Record<TournamentEventType, readonly TournamentPhase[]>> = {
  TournamentCreated: [],
  SettingsChanged: ['lobby'],
  TournamentRenamed: ANY,
  EntrantJoined: OPEN,
  EntrantPaused: ['running'],
  EntrantReturned: ['running'],
  EntrantLeft: OPEN,
  EntrantRemoved: OPEN,
  EntriesSwapped: ANY,
  HostChanged: ANY,
  TournamentStarted: ['lobby'],
  PairingsMade: ['running'],
  PairingSettled: ['running'],
  PairingVoided: ANY,
  RoundFinished: ['running'],
  HoldChanged: ['running'],
  TournamentFinished: ['running'],
  TournamentCancelled: [...OPEN, 'finished'],
};

/**
 * Checks a log against itself: that each event could follow from those before it. It does not run a
 * matching again, so that a better one in a later release finds no fault with old logs.
 */
export function auditTournament([first, ...rest]: readonly TournamentEvent[]): Refusal | null {
  if (first?.type !== 'TournamentCreated' || first.version !== 1)
    return refuse('inconsistent-tournament', { version: 1, fault: 'gap' });
  const state = copyOf(created(first));
  for (const event of rest) {
    const fault = faultIn(state, event);
    if (fault) return refuse('inconsistent-tournament', { version: state.version + 1, fault });
    apply(state, event);
  }
  return null;
}

function faultIn(before: Tournament, event: TournamentEvent): Fault | null {
  if (event.version !== before.version + 1 || !Object.hasOwn(PHASES, event.type)) return 'gap';
  if (!PHASES[event.type].includes(before.phase)) return 'phase';
  switch (event.type) {
    case 'EntrantJoined': {
      const isKnown = before.entrants.has(event.playerId) || before.barred.has(event.playerId);
      return isKnown || checkEntry(before) ? 'entrant' : null;
    }
    case 'EntrantPaused':
    case 'EntrantReturned':
    case 'EntrantLeft':
    case 'EntrantRemoved':
      return before.entrants.has(event.playerId) && !before.barred.has(event.playerId)
        ? null
        : 'entrant';
    case 'TournamentStarted':
      return isRightStart(before, event) ? null : 'seeds';
    case 'PairingsMade':
      return checkPairings(before, event);
    case 'PairingSettled':
      return isPossibleResult(before, event) ? null : 'result';
    case 'PairingVoided':
      return pairingOf(before, event.pairingId)?.hasMatch ? null : 'result';
    case 'RoundFinished':
      return event.round === before.round && before.playing.size === 0 && before.breakSince === null
        ? null
        : 'round';
    case 'TournamentFinished':
    case 'TournamentCancelled':
      return before.playing.size === 0 ? null : 'round';
    default:
      return null;
  }
}

function isRightStart(before: Tournament, event: TournamentEvent<'TournamentStarted'>): boolean {
  const seeds = bySeed(before).map(({ playerId }) => playerId);
  return (
    obstacleTo(before) === null &&
    event.seeds.join() === seeds.join() &&
    event.rounds === roundsFor(before.settings, seeds.length)
  );
}

function isPossibleResult(before: Tournament, event: TournamentEvent<'PairingSettled'>): boolean {
  const pairing = pairingOf(before, event.pairingId);
  if (pairing?.result !== 'playing' || event.result === 'bye') return false;
  if (event.winnerId === null) return true;
  return event.result !== 'unscored' && pairing.playerIds.includes(event.winnerId);
}
