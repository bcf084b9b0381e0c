import type { ServerMessage } from '@battleship/contracts';
import type { Refusal } from '@battleship/engine';

/** What passes by in a match, for all who watch it. */
export type Gesture =
  | { readonly name: 'aim'; readonly body: ServerMessage<'aim'> }
  | { readonly name: 'signal'; readonly body: ServerMessage<'signal'> };

/** Word that one sign-in's sockets, or all of a player's, are to be closed. */
export type Dismissal =
  { readonly sessionId: string } | { readonly playerId: string; readonly why: Refusal };

/**
 * What one server tells the others. A note holds no hidden ship, and may be lost: whatever matters is
 * also in the database, where each heartbeat looks.
 */
export interface Notes {
  commit: { readonly matchId: string };
  attendance: { readonly matchId: string };
  /** It is not shown to the socket `senderId`, nor to the players that it is `withheldFrom`. */
  gesture: Gesture & { readonly senderId: string; readonly withheldFrom?: readonly string[] };
  /** For one side alone, as it has stood since that `PlacementStarted`. Each server finds its captains. */
  suggestion: {
    readonly body: ServerMessage<'suggest'>;
    readonly placementVersion: number;
    readonly senderId: string;
  };
  news: ServerMessage<'news'> & { readonly playerId: string };
  /** `change` is its number among those that the heartbeat looks through. */
  inbox: { readonly playerId: string; readonly change?: number };
  dismissal: Dismissal;
  paired: null;
  lobby: null;
  /** An admin has saved the site's settings. */
  site: null;
  tournamentMatch: ServerMessage<'tournamentMatch'> & { readonly playerIds: readonly string[] };
  /** A tournament's task has become due, and players are waiting for it. */
  tournamentWork: null;
  /** An entrant's name has changed, which no log shows. */
  entrantRenamed: { readonly tournamentId: string };
  guess: { readonly key: string; readonly wasRight: boolean };
}

export type Announce = <Kind extends keyof Notes>(kind: Kind, note: Notes[Kind]) => void;
