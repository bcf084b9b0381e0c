import type { Contender } from '../pairing';
import { bySeed, rivalIn, type Entrant, type Pairing, type Tournament } from '../state/tournament';

/** An entrant with all of their pairings, oldest first. */
export interface PlayerRecord extends Pick<
  Entrant,
  'playerId' | 'seed' | 'status' | 'activeSince'
> {
  readonly pairings: readonly Pairing[];
}

/** Everybody's, in the order of their seeds, from one pass over the pairings. */
export function recordsOf(tournament: Tournament): PlayerRecord[] {
  const lists = new Map<string, Pairing[]>([...tournament.entrants.keys()].map((id) => [id, []]));
  for (const pairing of tournament.pairings)
    for (const playerId of pairing.playerIds) lists.get(playerId)?.push(pairing);
  return bySeed(tournament).map(({ playerId, seed, status, activeSince }) => ({
    playerId,
    seed,
    status,
    activeSince,
    pairings: lists.get(playerId) ?? [],
  }));
}

/** A win or a loss against one rival. */
export interface Game {
  readonly rivalId: string;
  readonly isWin: boolean;
}

/** The games that count, forfeits among them. What is void, unfinished or a bye is left out. */
export function gamesOf({ playerId, pairings }: PlayerRecord): Game[] {
  const games: Game[] = [];
  for (const pairing of pairings) {
    const rivalId = rivalIn(pairing, playerId);
    const counts = !pairing.isVoid && pairing.result !== 'playing' && pairing.result !== 'unscored';
    if (counts && rivalId !== null) games.push({ rivalId, isWin: pairing.winnerId === playerId });
  }
  return games;
}

export function winsIn(games: readonly Game[]): number {
  return games.filter(({ isWin }) => isWin).length;
}

/** What pairing needs to know. Two have met once they are paired, whatever came of it. */
export function contenderOf({ playerId, pairings }: PlayerRecord): Contender {
  return {
    id: playerId,
    rivals: pairings.map((pairing) => rivalIn(pairing, playerId)).filter((id) => id !== null),
    firstShots: pairings
      .filter(({ hasMatch }) => hasMatch)
      .map(({ playerIds }) => playerIds[0] === playerId),
  };
}
