export type { FormatName as TournamentFormat } from '@battleship/tournament/plain';

export const TOURNAMENT_PHASES = ['lobby', 'running', 'finished', 'cancelled'] as const;

export const TOURNAMENT_NAME_LENGTH = { min: 1, max: 60 } as const;

/** How many rows a page of standings or of pairings has. */
export const TOURNAMENT_PAGE_SIZE = 50;

export type TournamentPhase = (typeof TOURNAMENT_PHASES)[number];

/** A party's code has 4 characters and a duel's 6, so one box can take all three. */
export const TOURNAMENT_CODE_LENGTH = 5;

/** Whether a code, as it was typed, can only be a tournament's. */
export function isTournamentCode(code: string): boolean {
  return code.replace(/[^\p{L}\p{N}]/gu, '').length === TOURNAMENT_CODE_LENGTH;
}

/**
 * How long a page rests between asking for an overview, or for its live boards. It grows with the field,
 * so that a thousand pages ask no more of the server than a hundred do. Matches are told of by socket.
 */
export function pollingRestMs(playerCount: number): number {
  return Math.max(1500, 15 * playerCount);
}
