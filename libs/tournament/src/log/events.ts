import type { Settings } from '../setup/settings';

/**
 * | Result     | The pairing                                              |
 * | ---------- | -------------------------------------------------------- |
 * | `played`   | Was fought out, or resigned                              |
 * | `forfeit`  | Was lost by absence, by an abort or by removal           |
 * | `decided`  | Was ruled on by the host, or closed by staff             |
 * | `bye`      | Has one player                                           |
 * | `unscored` | Was unfinished at the end, and counts as nothing         |
 */
export type Result = 'played' | 'forfeit' | 'decided' | 'bye' | 'unscored';

export interface Outcome {
  readonly result: Result;
  /** With `null`, two players have both lost, unless it is `unscored`. */
  readonly winnerId: string | null;
}

/** Two players who are to meet once, or one who has a bye. */
export interface NewPairing {
  /** 1, 2, 3, through the whole tournament. The id of its match follows from it. */
  readonly id: number;
  /** In the order of their match's seats. The first fires first. */
  readonly playerIds: readonly string[];
  /** In a knockout: which of the round's ties it belongs to, from 0 at the top of the bracket. */
  readonly tie?: number;
  /** In a best of three: 1, 2 or 3. */
  readonly game?: number;
  readonly isThirdPlace?: boolean;
  /** Of a bye or a walkover, which is settled as it is made, and has no match. */
  readonly outcome?: Outcome;
}

/** `merged` is the spare entry of somebody who turned out to have two. */
export type RemovalReason = 'host' | 'banned' | 'erased' | 'merged';

/** Why a match that may still be live has to be ended. */
export type Interruption = 'decided' | 'removed' | 'ended' | 'cancelled';

/**
 * The fields of every type of event. They record outcomes, so replay needs no clock and no matching.
 * None holds a name or any other free text. Times are milliseconds since 1970.
 */
interface Fields {
  TournamentCreated: { hostId: string; settings: Settings };
  SettingsChanged: { settings: Settings };
  /** The name is kept beside the log. This tells whoever follows the version to read it again. */
  TournamentRenamed: { byStaff: boolean };
  /** With `bot`, they play through an API token. */
  EntrantJoined: { playerId: string; rating: number | null; bot?: boolean };
  /** With `absent`, they did not ask for it, but missed a match. */
  EntrantPaused: { playerId: string; absent?: boolean };
  /** From a pause, or after leaving. */
  EntrantReturned: { playerId: string };
  /** Before the start, this and a removal leave no entry behind. */
  EntrantLeft: { playerId: string };
  EntrantRemoved: { playerId: string; reason: RemovalReason };
  /** A guest has turned out to be this other player. The two ids trade entries and pairings. */
  EntriesSwapped: { from: string; to: string };
  HostChanged: { hostId: string };
  /** `seeds` lists the players, strongest first. An arena has no `rounds`. */
  TournamentStarted: { seeds: readonly string[]; rounds: number | null };
  /** A new round or wave or, with the number of the present round, further games of its ties. */
  PairingsMade: { round: number; pairings: readonly NewPairing[] };
  /** With `interruption`, the result did not come from the match, which must now be ended. */
  PairingSettled: Outcome & { pairingId: number; interruption?: Interruption };
  /** Staff have taken its points away or, with `false`, given them back. */
  PairingVoided: { pairingId: number; voided: boolean };
  /** The break before the next round begins. */
  RoundFinished: { round: number };
  HoldChanged: { held: boolean };
  /** `exhausted`: there was nobody left to pair. `lapsed`: it was left on hold. */
  TournamentFinished: { reason: 'completed' | 'host' | 'exhausted' | 'lapsed' };
  /** `host-gone`: banned or erased before the start. `lapsed`: it was never started. */
  TournamentCancelled: { reason: 'host' | 'staff' | 'host-gone' | 'lapsed' };
}

export type TournamentEventType = keyof Fields;

/** An event before it has a place in a log. */
export type TournamentFact<T extends TournamentEventType = TournamentEventType> = {
  [Type in T]: { readonly type: Type } & Readonly<Fields[Type]>;
}[T];

export type TournamentEvent<T extends TournamentEventType = TournamentEventType> =
  TournamentFact<T> & {
    /** 1, 2, 3, with no gap. */
    readonly version: number;
    readonly at: number;
  };
