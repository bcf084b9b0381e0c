import type { Refusal } from '@battleship/engine';
import type { NewPairing } from '../log/events';
import type { Pair, SwissField, SwissRound } from '../pairing';
import type { Standing } from '../standings/standings';
import { isActive, type Tournament } from '../state/tournament';

/** A pairing that has not been given its id yet. */
export type Proposal = Omit<NewPairing, 'id'>;

/** What a draw may depend on, besides the tournament. */
export interface DrawContext {
  readonly now: number;
  readonly pairSwiss?: (field: SwissField) => SwissRound;
}

/** All that differs from one format to another. */
export interface FormatRules {
  /** Best first. */
  standings(tournament: Tournament): Standing[];
  /** The pairings of the next round, or of an arena's next wave. None, if nobody can be paired. */
  draw(tournament: Tournament, context: DrawContext): Proposal[];
  /** Games that the present round needs next, and that wait for no break. */
  furtherGames?(tournament: Tournament): Proposal[];
  /** Why somebody new cannot join now that it has started, or `null` if they can. */
  checkLateEntry(tournament: Tournament): Refusal | null;
}

export function bye(playerId: string, winnerId: string | null): Proposal {
  return { playerIds: [playerId], outcome: { result: 'bye', winnerId } };
}

/** For two who must meet: a match if both are there, and otherwise a walkover. */
export function meeting(tournament: Tournament, playerIds: Pair): Proposal {
  const present = playerIds.filter((playerId) => isActive(tournament, playerId));
  if (present.length === playerIds.length) return { playerIds };
  return { playerIds, outcome: { result: 'forfeit', winnerId: present[0] ?? null } };
}
