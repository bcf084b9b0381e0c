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

export function countChange({ changes }: WorkingCopy, playerId: string): void {
  changes.set(playerId, (changes.get(playerId) ?? 0) + 1);
}

export function activeFrom(at: number): Pick<Entrant, 'status' | 'wasAbsent' | 'activeSince'> {
  return { status: 'active', wasAbsent: false, activeSince: at };
}

export function enter(state: WorkingCopy, event: TournamentEvent<'EntrantJoined'>): void {
  const { playerId, rating, bot = false } = event;
  const seed = state.phase === 'lobby' ? null : state.entrants.size + 1;
  state.entrants.set(playerId, { playerId, rating, bot, seed, ...activeFrom(event.at) });
  countChange(state, playerId);
}

export function amend(
  { entrants }: WorkingCopy,
  playerId: string,
  changes: Partial<Entrant>,
): void {
  const entrant = entrants.get(playerId);
  if (entrant) entrants.set(playerId, { ...entrant, ...changes });
}

export function withdraw(state: WorkingCopy, playerId: string, status: 'left' | 'removed'): void {
  if (state.phase === 'lobby') state.entrants.delete(playerId);
  else amend(state, playerId, { status, wasAbsent: false });
}

export function swap(state: WorkingCopy, { from, to }: TournamentEvent<'EntriesSwapped'>): void {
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

/** The fields are named one by one: a spread gives slow objects, which tells with thousands. */
export function addPairing(state: WorkingCopy, pairing: NewPairing, at: number): void {
  const { id, playerIds, tie, game, isThirdPlace, outcome } = pairing;
  state.pairings.push({
    id,
    playerIds,
    tie,
    game,
    isThirdPlace,
    round: state.round,
    hasMatch: !outcome,
    result: outcome?.result ?? 'playing',
    winnerId: outcome?.winnerId ?? null,
    isVoid: false,
    interruption: null,
    pairedAt: at,
    settledAt: outcome ? at : null,
  });
  if (!outcome) for (const playerId of playerIds) state.playing.set(playerId, id);
}

export function amendPairing(state: WorkingCopy, id: number, changes: Partial<Pairing>): void {
  const pairing = pairingOf(state, id);
  if (pairing) state.pairings[id - 1] = { ...pairing, ...changes };
}

export function settle(state: WorkingCopy, event: TournamentEvent<'PairingSettled'>): void {
  const { pairingId, result, winnerId, interruption = null, at } = event;
  amendPairing(state, pairingId, { result, winnerId, interruption, settledAt: at });
  for (const id of pairingOf(state, pairingId)?.playerIds ?? []) state.playing.delete(id);
}
