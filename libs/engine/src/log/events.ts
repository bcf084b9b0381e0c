import type { Square } from '../geometry/square';
import type { Layout } from '../layout/placement';
import type { BestOf } from '../match/series';
import type { PresetName } from '../rules/presets';
import type { AiLevel, Format, Rules } from '../rules/rules';

/** A captain's number in a match, from zero. It never changes, so leavers leave gaps. */
export type Seat = number;

/** A list indexed by seat, with `null` where there is nothing to give. */
export type BySeat<T> = readonly (T | null)[];

/** What keeps a player's match from being rated, as it stood when they took their seat. */
export interface Standing {
  readonly guest?: boolean;
  /** They play through an API token. */
  readonly bot?: boolean;
}

/** Who sits in a seat: a player or an AI, never both. */
export interface Occupant extends Standing {
  readonly playerId?: string;
  readonly ai?: AiLevel;
}

/** What a rated finish did to a captain's rating, and to the uncertainty of it. */
export interface RatingChange {
  readonly before: number;
  readonly change: number;
  readonly deviationChange: number;
}

export type ShotResult = 'miss' | 'hit' | 'sunk';
export type ResignationReason = 'resigned' | 'timeouts' | 'abandoned';

/** What each type of event records. Times are milliseconds since 1970. */
interface EventFields {
  MatchCreated: {
    preset: PresetName;
    rules: Rules;
    format: Format;
    rated: boolean;
    hostId: string;
    /** The length of the series that it is part of, if that has one. */
    bestOf?: BestOf;
    /** The match of which this is the rematch. */
    previousId?: string;
    /** The match from whose middle this one goes on. */
    branchOfId?: string;
    /** Who fires first, where a rematch passes that on. */
    firstSeat?: Seat;
    /** Anyone may find it while it is played, as with a quick match. */
    listed?: boolean;
  };
  CaptainJoined: { seat: Seat } & Occupant;
  /** With `removed`, an AI stands in for a person, on whose record the match stays. */
  SeatChanged: { seat: Seat; removed?: boolean } & Occupant;
  /** A player waits for any seat in a party or, with `seat`, says that this one is theirs. */
  SeatRequested: { playerId: string; seat?: Seat } & Standing;
  /** The player has taken their request back or, if `declined`, the shared screen has said no. */
  RequestEnded: { playerId: string; declined?: boolean };
  CaptainLeft: { seat: Seat };
  ClockChanged: { clockSeconds: number | null };
  RoomLocked: { locked: boolean };
  /** The party has no shared screen any more, and no further round. */
  RoomClosed: { lapsed?: boolean };
  /** Every fleet placed so far is void. */
  LobbyReopened: { seat: Seat | null };
  /** The guest whose screen this party is has turned out to be this other player. */
  HostChanged: { hostId: string };
  PlacementStarted: {
    rules: Rules;
    /** Added by the server: these two have had their rated duels for the day, so this is unrated. */
    pastDailyLimit?: boolean;
  };
  /** `layout` is for its owner alone. */
  FleetPlaced: { seat: Seat; layout?: Layout };
  CaptainReady: { seat: Seat };
  /** `salts` are for nobody until the finish. */
  BattleStarted: { seals: BySeat<string>; salts?: BySeat<string> };
  /** With `awaitsArrival`, it is the time by which both captains of a duel must have opened it. */
  ClockStarted: { deadline: number; awaitsArrival?: boolean };
  TurnStarted: { seat: Seat; shots: number; deadline: number | null };
  ShotFired: {
    seat: Seat;
    target: Seat;
    square: Square;
    result: ShotResult;
    /** Only of a sunk ship. */
    ship?: number;
    /** Only of a sunk ship, and only where the rules show its outline. */
    squares?: readonly Square[];
    auto?: boolean;
  };
  TurnSkipped: { seat: Seat };
  /** In these two, and in `LobbyReopened`, `seat` is who asked: `null` for the shared screen. */
  MatchPaused: { seat: Seat | null };
  MatchUnpaused: { seat: Seat | null };
  CaptainResigned: { seat: Seat; reason: ResignationReason };
  MatchFinished: {
    winner: Seat | null;
    layouts: BySeat<Layout>;
    salts: BySeat<string>;
    /** Added by the server as it stores a rated finish. */
    ratings?: BySeat<RatingChange>;
    /** Staff ended it, with no winner. */
    closed?: boolean;
    /** A duel between people ended before each had fired a shot of their own, and counts nowhere. */
    aborted?: boolean;
    /** Who aborted it, by leaving or by never coming. */
    leavers?: readonly Seat[];
  };
  RematchOffered: { seat: Seat };
  RematchWithdrawn: { seat: Seat; lapsed?: boolean };
  RematchStarted: { matchId: string };
  MatchRewound: { toVersion: number };
  /** Staff have taken the result back or, with `false`, given it again. */
  MatchVoided: { voided: boolean };
}

export type EventType = keyof EventFields;

/** An event before it has a place in a log. */
export type Fact<T extends EventType = EventType> = {
  [Type in T]: { readonly type: Type } & Readonly<EventFields[Type]>;
}[T];

export type MatchEvent<T extends EventType = EventType> = Fact<T> & {
  /** 1, 2, 3, with no gap for any viewer. */
  readonly version: number;
  readonly at: number;
};
