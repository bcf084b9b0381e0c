import type { ConnectionState } from '@battleship/client';
import type { Acknowledgement, EarlierMatches, Room, Signal } from '@battleship/contracts';
import {
  MatchLog,
  type CaptainCommand,
  type Direction,
  type Seat,
  type Square,
  type Suggestion,
  type SuggestionChange,
  type Viewer,
  type Weapon,
  type WordedRefusal,
} from '@battleship/engine';

/** How the matches before this one ended, in a chain of rematches. */
export type EarlierResults = Pick<EarlierMatches, 'winners' | 'wins' | 'sides'>;

/** All that a screen can know of a match at one moment. A field keeps its identity until it changes. */
export interface MatchState {
  /** As the viewer may know it. It is empty until the match has been read. */
  readonly log: MatchLog;
  /** Whose view the log is, or `null` if that depends on who is signed in. */
  readonly viewer: Viewer | null;
  readonly link: ConnectionState;
  /** The seats whose people are there, or `null` until that is known. */
  readonly connected: readonly Seat[] | null;
  /** The players' names and the invitation code, which no log holds, or `null` if none is known. */
  readonly room: Room | null;
  /** `null` in a first match, and in a rematch until they are known. */
  readonly earlier: EarlierResults | null;
  /** Those of the viewer's side that still stand, their own included, with the newest last. */
  readonly suggestions: readonly Suggestion[];
  /** Why the match can be followed no further. */
  readonly failure: WordedRefusal | null;
}

export const UNOPENED: MatchState = {
  log: MatchLog.EMPTY,
  viewer: null,
  link: 'connecting',
  connected: null,
  room: null,
  earlier: null,
  suggestions: [],
  failure: null,
};

/** What a captain shows the others in passing. It is never logged, and is lost if it is missed. */
export type Gesture =
  | {
      readonly type: 'aim';
      readonly target: Seat;
      readonly square: Square | null;
      readonly weapon?: Weapon;
      readonly direction?: Direction;
    }
  | { readonly type: 'signal'; readonly signal: Signal };

export type SeatGesture = Gesture & { readonly seat: Seat };

export type Unsubscribe = () => void;

/** One match, whether it is played on a server or in this process. A screen cannot tell which. */
export interface MatchConnection {
  readonly state: MatchState;
  /** Calls the listener with the state now, and at each change. */
  subscribe(listener: (state: MatchState) => void): Unsubscribe;
  /** Calls the listener with each captain's gestures, the viewer's own signals included. */
  onGesture(listener: (gesture: SeatGesture) => void): Unsubscribe;
  /** The time by which the match's deadlines are set. */
  now(): number;
  /** Settles once the command has been carried out or refused, however long that takes. */
  send(command: CaptainCommand): Promise<Acknowledgement>;
  gesture(gesture: Gesture): void;
  /** Where there can be sides: makes or withdraws the viewer's suggestion, and sees that their allies get it. */
  suggest?(suggestion: SuggestionChange): void;
  /** Reads the log from its start, as is needed when a change of seat changes what may be seen. */
  reread(): void;
  /** Asks for the match again, and keeps the state as it is until the answer comes. */
  refresh?(): void;
  /**
   * Where being there matters, stops counting as there, and keeps the state as it is. The function
   * that it gives catches up, and follows the match again.
   */
  rest?(): () => void;
  /** Stops following the match, which is not given up by that. */
  close(): void;
}
