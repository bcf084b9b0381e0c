import type { NewPairing, TournamentEvent } from '../log/events';
import { pairingOf, type Entrant, type Pairing, type Tournament } from './tournament';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * A private copy, which events change in place. Copying a thousand entrants for each event would make
 * replay quadratic, so a run of events shares one copy.
 */
export interface WorkingCopy extends Writable<Tournament> {
  entrants: Map<string, Entrant>;
  barred: Set<string>;
  pairings: Pairing[];
  playing: Map<string, number>;
  changes: Map<string, number>;
}

export function copyOf(tournament: Tournament): WorkingCopy {
  return {
    ...tournament,
    entrants: new Map(tournament.entrants),
    barred: new Set(tournament.barred),
    pairings: [...tournament.pairings],
    playing: new Map(tournament.playing),
    changes: new Map(tournament.changes),
  };
}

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
      return countChange(state, state.hostId);
    case 'TournamentRenamed':
      return countChange(state, state.hostId);
    case 'EntrantJoined':
      return enter(state, event);
    case 'EntrantPaused':
      return amend(state, event.playerId, { status: 'paused', wasAbsent: event.absent ?? false });
    case 'EntrantReturned':
      countChange(state, event.playerId);
      return amend(state, event.playerId, activeFrom(event.at));
    case 'EntrantLeft':
      return withdraw(state, event.playerId, 'left');
    case 'EntrantRemoved':
      // A spare entry that never played leaves no trace, and so no bar for its owner to inherit.
      if (event.reason !== 'merged' || state.phase !== 'lobby') state.barred.add(event.playerId);
      return withdraw(state, event.playerId, 'removed');
    case 'EntriesSwapped':
      return swap(state, event);
    case 'HostChanged':
      state.hostId = event.hostId;
      return;
    case 'TournamentStarted':
      state.phase = 'running';
      state.startedAt = event.at;
      state.rounds = event.rounds;
      return event.seeds.forEach((playerId, index) => amend(state, playerId, { seed: index + 1 }));
    case 'PairingsMade':
      state.round = event.round;
      state.breakSince = null;
      return event.pairings.forEach((pairing) => addPairing(state, pairing, event.at));
    case 'PairingSettled':
      return settle(state, event);
    case 'PairingVoided':
      return amendPairing(state, event.pairingId, { isVoid: event.voided });
    case 'RoundFinished':
      state.breakSince = event.at;
      return;
    case 'HoldChanged':
      state.heldSince = event.held ? event.at : null;
      return countChange(state, state.hostId);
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

function countChange({ changes }: WorkingCopy, playerId: string): void {
  changes.set(playerId, (changes.get(playerId) ?? 0) + 1);
}

function activeFrom(at: number): Pick<Entrant, 'status' | 'wasAbsent' | 'activeSince'> {
  return { status: 'active', wasAbsent: false, activeSince: at };
}

function enter(state: WorkingCopy, event: TournamentEvent<'EntrantJoined'>): void {
  const { playerId, rating, bot = false } = event;
  const seed = state.phase === 'lobby' ? null : state.entrants.size + 1;
  state.entrants.set(playerId, { playerId, rating, bot, seed, ...activeFrom(event.at) });
  countChange(state, playerId);
}

function amend({ entrants }: WorkingCopy, playerId: string, changes: Partial<Entrant>): void {
  const entrant = entrants.get(playerId);
  if (entrant) entrants.set(playerId, { ...entrant, ...changes });
}

function withdraw(state: WorkingCopy, playerId: string, status: 'left' | 'removed'): void {
  if (state.phase === 'lobby') state.entrants.delete(playerId);
  else amend(state, playerId, { status, wasAbsent: false });
}

function swap(state: WorkingCopy, { from, to }: TournamentEvent<'EntriesSwapped'>): void {
  const other = (id: string): string => (id === from ? to : id === to ? from : id);
  state.entrants = new Map(
    [...state.entrants].map(([id, entrant]) => [other(id), { ...entrant, playerId: other(id) }]),
  );
  state.barred = new Set([...state.barred].map(other));
  state.playing = new Map([...state.playing].map(([id, pairingId]) => [other(id), pairingId]));
  state.pairings = state.pairings.map((pairing) => ({
    ...pairing,
    playerIds: pairing.playerIds.map(other),
    winnerId: pairing.winnerId && other(pairing.winnerId),
  }));
}

function addPairing(state: WorkingCopy, { outcome, ...pairing }: NewPairing, at: number): void {
  state.pairings.push({
    ...pairing,
    round: state.round,
    hasMatch: !outcome,
    result: outcome?.result ?? 'playing',
    winnerId: outcome?.winnerId ?? null,
    isVoid: false,
    interruption: null,
    pairedAt: at,
    settledAt: outcome ? at : null,
  });
  if (!outcome) for (const playerId of pairing.playerIds) state.playing.set(playerId, pairing.id);
}

function amendPairing(state: WorkingCopy, id: number, changes: Partial<Pairing>): void {
  const pairing = pairingOf(state, id);
  if (pairing) state.pairings[id - 1] = { ...pairing, ...changes };
}

function settle(state: WorkingCopy, event: TournamentEvent<'PairingSettled'>): void {
  const { pairingId, result, winnerId, interruption = null, at } = event;
  amendPairing(state, pairingId, { result, winnerId, interruption, settledAt: at });
  for (const id of pairingOf(state, pairingId)?.playerIds ?? []) state.playing.delete(id);
}
