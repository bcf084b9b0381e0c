import type { Contender } from '../pairing';
import { bySeed, rivalIn, type Entrant, type Pairing, type Tournament } from '../state/tournament';

/** An entrant with all of their pairings, oldest first. */
export interface PlayerRecord extends Entrant {
  readonly pairings: readonly Pairing[];
}

/** Everybody's, in the order of their seeds, from one pass over the pairings. */
export function recordsOf(tournament: Tournament): PlayerRecord[] {
  const lists = new Map<string, Pairing[]>([...tournament.entrants.keys()].map((id) => [id, []]));
  for (const pairing of tournament.pairings)
    for (const playerId of pairing.playerIds) lists.get(playerId)?.push(pairing);
  return bySeed(tournament).map((entrant) => ({
    ...entrant,
    pairings: lists.get(entrant.playerId) ?? [],
  }));
}

/** A win or a loss against one rival. */
export interface Game {
  readonly rivalId: string;
  readonly isWin: boolean;
}

/** The games that count, forfeits among them. What is void, unfinished or a bye is left out. */
export function gamesOf({ playerId, pairings }: PlayerRecord): Game[] {
  return pairings.flatMap((pairing) => {
    const rivalId = rivalIn(pairing, playerId);
    const counts = !pairing.isVoid && pairing.result !== 'playing' && pairing.result !== 'unscored';
    return counts && rivalId !== null ? [{ rivalId, isWin: pairing.winnerId === playerId }] : [];
  });
}

export function winsIn(games: readonly Game[]): number {
  return games.filter(({ isWin }) => isWin).length;
}

/** What pairing needs to know. Two have met once they are paired, whatever came of it. */
export function contenderOf({ playerId, pairings }: PlayerRecord): Contender {
  return {
    id: playerId,
    rivals: pairings.flatMap((pairing) => rivalIn(pairing, playerId) ?? []),
    firstShots: pairings
      .filter(({ hasMatch }) => hasMatch)
      .map(({ playerIds }) => playerIds[0] === playerId),
  };
}
