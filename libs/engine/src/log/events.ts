import type { Square } from '../geometry/square';
import type { Layout } from '../layout/placement';
import type { BestOf } from '../match/series';
import type { PresetName } from '../rules/presets';
import type { AiLevel, Format, Rules } from '../rules/rules';

/** A captain's number in a match, from zero. It never changes, so leavers leave gaps. */
export type Seat = number;

/** A list indexed by seat, with `null` where there is nothing to give. */
export type BySeat<T> = readonly (T | null)[];

/** Who sits in a seat: exactly one of the two is given. */
export interface Occupant {
  readonly playerId?: string;
  readonly ai?: AiLevel;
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
    /** Who fires first, where a rematch passes that on. */
    firstSeat?: Seat;
  };
  CaptainJoined: { seat: Seat } & Occupant;
  SeatChanged: { seat: Seat } & Occupant;
  CaptainLeft: { seat: Seat };
  PlacementStarted: { rules: Rules };
  /** `layout` is for its owner alone. */
  FleetPlaced: { seat: Seat; layout?: Layout };
  CaptainReady: { seat: Seat };
  /** `salts` are for nobody until the finish. */
  BattleStarted: { seals: BySeat<string>; salts?: BySeat<string> };
  ClockStarted: { deadline: number };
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
  CaptainResigned: { seat: Seat; reason: ResignationReason };
  MatchFinished: { winner: Seat | null; layouts: BySeat<Layout>; salts: BySeat<string> };
  RematchOffered: { seat: Seat };
  RematchStarted: { matchId: string };
  MatchRewound: { toVersion: number };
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
