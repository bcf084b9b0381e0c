import type { Acknowledgement } from '@battleship/contracts';
import type {
  AiLevel,
  CaptainCommand,
  MatchEvent,
  MatchRequest,
  Phase,
  PresetName,
  Result,
  Seat,
  Viewer,
} from '@battleship/engine';

/** Raise it when the saved form changes, and keep reading the older ones. */
export const SAVED_FORMAT = 1;

/** `ai` is one person against the AI, and `pass` two people who hand the device to and fro. */
export const SAVED_KINDS = ['ai', 'pass'] as const;

export interface MatchPlan {
  readonly kind: (typeof SAVED_KINDS)[number];
  /** With no AI in it, it seats two people. */
  readonly request: MatchRequest;
  /** The people's names, by seat. */
  readonly names: readonly string[];
}

/** What is kept beside a match's log: what no log holds, and enough to list it without reading that. */
export interface SavedMatch extends Pick<MatchPlan, 'kind' | 'names'> {
  readonly format: typeof SAVED_FORMAT;
  readonly id: string;
  /** Who won each match before it, in a chain of rematches. Deleting one of those changes no score. */
  readonly winners: readonly (Seat | null)[];
  /** That of its last event, by which a log that has lost its end is known. */
  readonly version: number;
  readonly updatedAt: number;
  readonly preset: PresetName;
  readonly custom: boolean;
  readonly size: number;
  readonly ai: AiLevel | null;
  readonly phase: Phase;
  readonly winner: Seat | null;
}

export interface Reading {
  readonly saved: SavedMatch;
  readonly events: readonly MatchEvent[];
}

/** New events of one match, and how it stands after them. A log that starts at 1 is a new match. */
export type Addition = Reading;

/** Where saved matches lie. Several keepers may share it, as a browser's tabs do. */
export interface MatchStore {
  /** A match with its events past this version, which are as yet unchecked. */
  read(id: string, after: number): Promise<Result<{ saved: SavedMatch; events: unknown[] }>>;
  /** Every match that can be listed, in no order. */
  list(): Promise<Result<SavedMatch[]>>;
  /** Saves all or nothing. It is `overtaken` if a match no longer ends where its addition begins. */
  add(additions: readonly Addition[]): Promise<Result<'saved' | 'overtaken'>>;
}

/** What a screen may ask of whoever holds the saved matches' secrets. It is all plain data. */
export interface Keeper {
  /** Gives the new match's id. */
  open(plan: MatchPlan): Promise<Result<string>>;
  /** The events past this version, as the viewer may know them. */
  read(id: string, viewer: Viewer, after: number): Promise<Result<Reading>>;
  /** Settles once the command's events are saved. One person's `rematch` speaks for both. */
  send(id: string, seat: Seat, command: CaptainCommand): Promise<Acknowledgement>;
  /** Does one of the things that no captain asks for, if it is due. */
  run(id: string, chore: 'moveAis' | 'tick' | 'restartClock'): Promise<Acknowledgement>;
  /** The id of the unfinished match at the end of this one's rematches, which is opened if need be. */
  playOn(id: string): Promise<Result<string>>;
}
