import type { Fits, PlayerActor, Seat, Uptime } from '@battleship/engine';
import type { SwissField, SwissRound } from '../pairing';
import type { SettingsRequest } from '../setup/settings';

/** What a player may ask for themselves. */
export type EntrantCommand =
  /** For somebody who has an entry already, it is a return. `rating` is what they are seeded by. */
  | { readonly type: 'join'; readonly rating: number | null }
  /** A match that they are in goes on, here and in a pause, so that neither escapes a loss. */
  | { readonly type: 'leave' }
  | { readonly type: 'pause'; readonly paused: boolean };

/** What the host may ask for, and the server on behalf of staff. */
export type HostCommand =
  | { readonly type: 'changeSettings'; readonly settings: SettingsRequest }
  /** The caller stores the name, in the same write. */
  | { readonly type: 'rename' }
  | { readonly type: 'start' }
  /** `round` is the one that the sender was looking at. */
  | { readonly type: 'hold'; readonly held: boolean; readonly round?: number }
  | { readonly type: 'remove'; readonly playerId: string }
  /** With no winner, both lose. */
  | { readonly type: 'decide'; readonly pairingId: number; readonly winnerId: string | null }
  /** Finishes it with the standings as they are or, before the start, cancels it. */
  | { readonly type: 'end' };

/**
 * How a pairing's match ended. It speaks of seats, which are places in `playerIds`, because a merge
 * may reach the match and the tournament at different times.
 */
export interface MatchReport {
  readonly pairingId: number;
  /** `forfeit` for an abort, and `decided` if staff closed it. */
  readonly result: 'played' | 'forfeit' | 'decided';
  readonly winner: Seat | null;
  /** Those who did not turn up, and are to be paused. */
  readonly absent: readonly Seat[];
  readonly finishedAt: number;
}

/** What only the server itself may ask for. Each does no harm if it comes twice, or too late. */
export type ServerCommand =
  /** Do whatever `dueTime` said would be due by now. Report the matches that have ended first. */
  | { readonly type: 'tick' }
  | { readonly type: 'results'; readonly reports: readonly MatchReport[] }
  | { readonly type: 'void'; readonly pairingId: number; readonly voided: boolean }
  /** A guest has turned out to be this other player. */
  | { readonly type: 'merge'; readonly from: string; readonly to: string }
  | { readonly type: 'ban' | 'erase'; readonly playerId: string }
  | { readonly type: 'cancel' };

export type TournamentCommand = EntrantCommand | HostCommand | ServerCommand;

export type TournamentActor = PlayerActor | { readonly kind: 'system' };

/** Everything from outside a tournament that a decision may depend on. */
export interface TournamentContext {
  readonly actor: TournamentActor;
  readonly now: number;
  readonly uptime: Uptime;
  /** Stands in for the search that shows a custom fleet to fit its grid. */
  readonly fits?: Fits;
  /**
   * Stands in for the Swiss matching, which only `start` and `tick` call. It may break the decision
   * off by throwing, and have the answer from a thread when the decision is made again. That answer
   * serves even if players have come or gone in between.
   */
  readonly pairSwiss?: (field: SwissField) => SwissRound;
}
