import type { Interruption, NewPairing, Result, TournamentFact } from '../log/events';
import type { Settings } from '../setup/settings';

export type TournamentPhase = 'lobby' | 'running' | 'finished' | 'cancelled';

export interface Entrant {
  readonly playerId: string;
  /** As it stood when they joined. */
  readonly rating: number | null;
  /** They play through an API token. */
  readonly bot: boolean;
  /** From 1, for the strongest. Latecomers take the next. `null` before the start. */
  readonly seed: number | null;
  readonly status: 'active' | 'paused' | 'left' | 'removed';
  /** They are paused because they missed a match. */
  readonly wasAbsent: boolean;
  /** When they joined, or last came back. */
  readonly activeSince: number;
}

export interface Pairing extends Omit<NewPairing, 'outcome'> {
  readonly round: number;
  /** A bye or a walkover has none. */
  readonly hasMatch: boolean;
  readonly result: Result | 'playing';
  /** It stays through a void, since a bracket is not redrawn. */
  readonly winnerId: string | null;
  readonly isVoid: boolean;
  /** Why its match had to be ended, if it had. */
  readonly interruption: Interruption | null;
  readonly pairedAt: number;
  readonly settledAt: number | null;
}

/** What a log comes to. It is plain data, and is never changed: `evolve` gives a new one. */
export interface Tournament {
  readonly version: number;
  readonly phase: TournamentPhase;
  readonly hostId: string;
  readonly settings: Settings;
  readonly createdAt: number;
  readonly startedAt: number | null;
  /** When it finished, or was cancelled. */
  readonly finishedAt: number | null;
  /** Why it did. */
  readonly ending: TournamentFact<'TournamentFinished' | 'TournamentCancelled'>['reason'] | null;
  /** By player, in the order of joining. */
  readonly entrants: ReadonlyMap<string, Entrant>;
  /** Those who were removed, and cannot join again. */
  readonly barred: ReadonlySet<string>;
  /** In the order of their ids. */
  readonly pairings: readonly Pairing[];
  /** The id of the unsettled pairing of each player who has one. */
  readonly playing: ReadonlyMap<string, number>;
  /** The latest round, or wave of an arena, that has been paired. It is 0 before the first. */
  readonly round: number;
  /** How many there will be, once it has started. An arena has none. */
  readonly rounds: number | null;
  /** When the last round finished, while the next has not been paired. */
  readonly breakSince: number | null;
  /** Since when the host has held back new rounds. */
  readonly heldSince: number | null;
  /** How often each player has done what can be done without end, such as joining again. */
  readonly changes: ReadonlyMap<string, number>;
}

export function pairingOf({ pairings }: Tournament, id: number): Pairing | undefined {
  return pairings[id - 1];
}

/** The pairing that a player should be playing now. */
export function livePairingOf(tournament: Tournament, playerId: string): Pairing | undefined {
  const id = tournament.playing.get(playerId);
  return id === undefined ? undefined : pairingOf(tournament, id);
}

export function livePairings(tournament: Tournament): Pairing[] {
  return [...new Set(tournament.playing.values())].flatMap((id) => pairingOf(tournament, id) ?? []);
}

export function rivalIn({ playerIds }: Pairing, playerId: string): string | null {
  return playerIds.find((id) => id !== playerId) ?? null;
}

export function isActive({ entrants }: Tournament, playerId: string): boolean {
  return entrants.get(playerId)?.status === 'active';
}

export function isOver({ phase }: Tournament): boolean {
  return phase === 'finished' || phase === 'cancelled';
}

/** The entrants, strongest first: by rating until the start has fixed their seeds. */
export function bySeed({ entrants }: Tournament): Entrant[] {
  return [...entrants.values()].sort(
    (a, b) => (a.seed ?? 0) - (b.seed ?? 0) || (b.rating ?? 0) - (a.rating ?? 0),
  );
}
