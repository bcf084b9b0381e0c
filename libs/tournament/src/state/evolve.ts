import type { TournamentEvent } from '../log/events';
import type { Tournament } from './tournament';
import {
  activeFrom,
  addPairing,
  amend,
  amendPairing,
  copyOf,
  countChange,
  enter,
  settle,
  swap,
  withdraw,
  type WorkingCopy,
} from './working-copy';

/** The tournament after these further events. The one that is given stays as it was. */
export function evolve(tournament: Tournament, events: readonly TournamentEvent[]): Tournament {
  if (events.length === 0) return tournament;
  const copy = copyOf(tournament);
  for (const event of events) apply(copy, event);
  return copy;
}

/** What a whole log comes to. */
export function replay([first, ...rest]: readonly TournamentEvent[]): Tournament {
  if (first?.type !== 'TournamentCreated') throw new Error('A log begins with TournamentCreated');
  return evolve(created(first), rest);
}

export function created(event: TournamentEvent<'TournamentCreated'>): Tournament {
  return {
    version: event.version,
    phase: 'lobby',
    hostId: event.hostId,
    settings: event.settings,
    createdAt: event.at,
    startedAt: null,
    finishedAt: null,
    ending: null,
    entrants: new Map(),
    barred: new Set(),
    pairings: [],
    playing: new Map(),
    round: 0,
    rounds: null,
    breakSince: null,
    heldSince: null,
    changes: new Map(),
  };
}

export function apply(state: WorkingCopy, event: TournamentEvent): void {
  state.version = event.version;
  switch (event.type) {
    case 'TournamentCreated':
      return;
    case 'SettingsChanged':
      state.settings = event.settings;
      countChange(state, state.hostId);
      return;
    case 'TournamentRenamed':
      countChange(state, state.hostId);
      return;
    case 'EntrantJoined':
      enter(state, event);
      return;
    case 'EntrantPaused':
      amend(state, event.playerId, { status: 'paused', wasAbsent: event.absent ?? false });
      return;
    case 'EntrantReturned':
      countChange(state, event.playerId);
      amend(state, event.playerId, activeFrom(event.at));
      return;
    case 'EntrantLeft':
      withdraw(state, event.playerId, 'left');
      return;
    case 'EntrantRemoved':
      // A spare entry that never played leaves no trace, and so no bar for its owner to inherit.
      if (event.reason !== 'merged' || state.phase !== 'lobby') state.barred.add(event.playerId);
      withdraw(state, event.playerId, 'removed');
      return;
    case 'EntriesSwapped':
      swap(state, event);
      return;
    case 'HostChanged':
      state.hostId = event.hostId;
      return;
    case 'TournamentStarted':
      state.phase = 'running';
      state.startedAt = event.at;
      state.rounds = event.rounds;
      event.seeds.forEach((playerId, index) => amend(state, playerId, { seed: index + 1 }));
      return;
    case 'PairingsMade':
      state.round = event.round;
      state.breakSince = null;
      for (const pairing of event.pairings) addPairing(state, pairing, event.at);
      return;
    case 'PairingSettled':
      settle(state, event);
      return;
    case 'PairingVoided':
      amendPairing(state, event.pairingId, { isVoid: event.voided });
      return;
    case 'RoundFinished':
      state.breakSince = event.at;
      return;
    case 'HoldChanged':
      state.heldSince = event.held ? event.at : null;
      countChange(state, state.hostId);
      return;
    case 'TournamentFinished':
    case 'TournamentCancelled':
      state.phase = event.type === 'TournamentFinished' ? 'finished' : 'cancelled';
      state.finishedAt = event.at;
      state.ending = event.reason;
      state.breakSince = state.heldSince = null;
      return;
    default:
      event satisfies never;
  }
}
