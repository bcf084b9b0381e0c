import type { Pairing as ShownPairing } from '@battleship/contracts';
import {
  livePairingOf,
  livePairings,
  standingsOf,
  type Pairing,
  type Standing,
  type Tournament,
} from '@battleship/tournament';
import type { StoredTournament } from '../log/tournament-cache';

export interface Table {
  /** Best first or, in the lobby, in the order of arrival. */
  readonly standings: readonly Standing[];
  readonly byPlayer: ReadonlyMap<string, Standing>;
}

/** Standings read every pairing, so they are worked out once for each version. */
const tables = new WeakMap<Tournament, Table>();

export function tableOf(tournament: Tournament): Table {
  const known = tables.get(tournament);
  if (known) return known;
  const ranked = standingsOf(tournament);
  const byPlayer = new Map(ranked.map((standing) => [standing.playerId, standing]));
  const standings =
    tournament.phase === 'lobby'
      ? [...tournament.entrants.keys()].flatMap((id) => byPlayer.get(id) ?? [])
      : ranked;
  const table = { standings, byPlayer };
  tables.set(tournament, table);
  return table;
}

/** One that is to be played is shown only once its match exists, so whoever sees it can open that. */
export function isShown({ matchIds }: StoredTournament, { id, result }: Pairing): boolean {
  return result !== 'playing' || matchIds.has(id);
}

export function toShown({ matchIds }: StoredTournament, pairing: Pairing): ShownPairing {
  const { id, round, playerIds, game, isThirdPlace } = pairing;
  // A match can be void while it is being played, and its players must still find it.
  const isVoid = pairing.isVoid && pairing.result !== 'playing';
  return {
    id: String(id),
    round,
    matchId: matchIds.get(id),
    playerIds,
    winnerId: isVoid ? null : pairing.winnerId,
    result: isVoid ? 'void' : pairing.result,
    game,
    isThirdPlace,
  };
}

/** The matches in play, those of the best placed first. */
export function bestLive(stored: StoredTournament): Pairing[] {
  const { byPlayer } = tableOf(stored.tournament);
  return livePairings(stored.tournament)
    .filter((pairing) => isShown(stored, pairing))
    .map((pairing) => {
      const ranks = pairing.playerIds.map((id) => byPlayer.get(id)?.rank ?? Infinity);
      return { pairing, best: Math.min(...ranks) };
    })
    .sort((a, b) => a.best - b.best || a.pairing.id - b.pairing.id)
    .map(({ pairing }) => pairing);
}

/** The match that a player should be in now. */
export function matchIdOf(stored: StoredTournament, playerId: string): string | null {
  const pairing = livePairingOf(stored.tournament, playerId);
  return (pairing && stored.matchIds.get(pairing.id)) ?? null;
}
