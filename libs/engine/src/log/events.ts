import type { Lettering } from '../geometry/lettering';
import type { Square } from '../geometry/square';
import type { Direction, Layout } from '../layout/placement';
import type { BestOf } from '../match/series';
import type { Side } from '../match/sides';
import type { PresetName } from '../rules/presets';
import type { AiLevel, Format, Rules } from '../rules/rules';
import type { Weapon } from '../rules/weapons';
import { optional, required, type Declaration, type ValuesOf } from './declaration';

/** A captain's number in a match, from zero. It never changes, so leavers leave gaps. */
export type Seat = number;

/** A list indexed by seat, with `null` where there is nothing to give. */
export type BySeat<T> = readonly (T | null)[];

/** What keeps a player's match from being rated, as it stood when they took their seat. */
const PLAYER_FLAGS = {
  guest: optional<boolean>('everyone'),
  /** They play through an API token. */
  bot: optional<boolean>('everyone'),
};
export type PlayerFlags = ValuesOf<typeof PLAYER_FLAGS>;

/** Who sits in a seat: a player or an AI, never both. The fleet of a hunt has neither. */
const OCCUPANT = {
  playerId: optional<string>('everyone'),
  ai: optional<AiLevel>('everyone'),
  ...PLAYER_FLAGS,
};
export type Occupant = ValuesOf<typeof OCCUPANT>;

/** What a rated finish did to a captain's rating, and to the uncertainty of it. */
export interface RatingChange {
  readonly before: number;
  readonly change: number;
  readonly deviationChange: number;
}

/** How the admiral's memory of its rival's finished matches helped it to find their fleet. */
export interface MemoryHelp {
  /** They had used this `layout` before, or kept to a `habit` in where they hide. */
  readonly kind: 'layout' | 'habit';
  /** How many of those matches showed it. */
  readonly matches: number;
}

/** The pairing of a tournament that a match is played for. */
export interface TournamentLink {
  readonly id: string;
  readonly pairingId: string;
  readonly round: number;
}

/** The daily hunt that a match is one player's go at. */
export interface HuntLink {
  /** As `YYYY-MM-DD`. Every hunt of one date on one server has the same fleet. */
  readonly date: string;
}

/**
 * Why a tournament's match was closed: its host `decided` it or `removed` one of its captains, the
 * tournament `ended` or was `cancelled`, or both captains had `deserted` its battle.
 */
export const CLOSING_CAUSES = ['decided', 'removed', 'ended', 'cancelled', 'deserted'] as const;
export type ClosingCause = (typeof CLOSING_CAUSES)[number];

export type ShotResult = 'miss' | 'hit' | 'sunk';
/** `deadline` is that of a turn in a slow match. */
export type ResignationReason = 'resigned' | 'timeouts' | 'abandoned' | 'deadline';

/**
 * Every type of event. Its TypeScript type, `redact`, `timeline` and `audit` all follow from its entry
 * here, and the compiler then asks for its case in `evolve` and its schema in `libs/contracts`.
 * Times are milliseconds since 1970.
 */
export const EVENTS = {
  MatchCreated: {
    onRewind: 'stands',
    inAudit: 'checked',
    fields: {
      preset: required<PresetName>('everyone'),
      rules: required<Rules>('everyone'),
      format: required<Format>('everyone'),
      rated: required<boolean>('everyone'),
      hostId: required<string>('everyone'),
      /** The length of the series that it is part of, if that has one. */
      bestOf: optional<BestOf>('everyone'),
      /** The match of which this is the rematch. */
      previousId: optional<string>('everyone'),
      /** The match from whose middle this one goes on. */
      branchOfId: optional<string>('everyone'),
      /** Who fires first, where a rematch or a pairing has settled that. */
      firstSeat: optional<Seat>('everyone'),
      /** After a round in sides: this side fires first or, if it has no captains, the next. */
      firstSide: optional<Side>('everyone'),
      /** Anyone may find it while it is played, as with a quick match. */
      listed: optional<boolean>('everyone'),
      /** One captain accepted the other's challenge, to this duel or to one that it is a rematch of. */
      byChallenge: optional<boolean>('everyone'),
      tournament: optional<TournamentLink>('everyone'),
      hunt: optional<HuntLink>('everyone'),
    },
  },
  CaptainJoined: {
    onRewind: 'stands',
    inAudit: 'checked',
    fields: {
      seat: required<Seat>('everyone'),
      /** Only in a lobby that is in sides. */
      side: optional<Side>('everyone'),
      ...OCCUPANT,
    },
  },
  /** With `removed`, an AI stands in for a person, on whose record the match stays. */
  SeatChanged: {
    onRewind: 'stands',
    inAudit: 'ignored',
    fields: {
      seat: required<Seat>('everyone'),
      removed: optional<boolean>('everyone'),
      ...OCCUPANT,
    },
  },
  /** A player waits for any seat in a party or, with `seat`, says that this one is theirs. */
  SeatRequested: {
    onRewind: 'stands',
    inAudit: 'ignored',
    fields: {
      playerId: required<string>('everyone'),
      seat: optional<Seat>('everyone'),
      ...PLAYER_FLAGS,
    },
  },
  /** The player has taken their request back or, if `declined`, the shared screen has said no. */
  RequestEnded: {
    onRewind: 'stands',
    inAudit: 'ignored',
    fields: { playerId: required<string>('everyone'), declined: optional<boolean>('everyone') },
  },
  CaptainLeft: {
    onRewind: 'stands',
    inAudit: 'checked',
    fields: { seat: required<Seat>('everyone') },
  },
  ClockChanged: {
    onRewind: 'stands',
    inAudit: 'checked',
    fields: { clockSeconds: required<number | null>('everyone') },
  },
  /** Every captain's side from now on or, with `null`, every captain for themselves. */
  SidesChanged: {
    onRewind: 'stands',
    inAudit: 'checked',
    fields: { sides: required<BySeat<Side> | null>('everyone') },
  },
  /** A party's fleets are `armed` or `unarmed`, the smaller one of a crowd too. */
  WeaponsChanged: {
    onRewind: 'stands',
    inAudit: 'checked',
    fields: { on: required<boolean>('everyone') },
  },
  /** The alphabet of a party's charts, on its screen and every phone. Until then it is Latin. */
  LetteringChanged: {
    onRewind: 'stands',
    inAudit: 'ignored',
    fields: { lettering: required<Lettering>('everyone') },
  },
  RoomLocked: {
    onRewind: 'stands',
    inAudit: 'ignored',
    fields: { locked: required<boolean>('everyone') },
  },
  /** The party has no shared screen any more, and no further round. */
  RoomClosed: {
    onRewind: 'stands',
    inAudit: 'ignored',
    fields: { lapsed: optional<boolean>('everyone') },
  },
  /** Every fleet placed so far is void. */
  LobbyReopened: {
    onRewind: 'stands',
    inAudit: 'checked',
    fields: { seat: required<Seat | null>('everyone') },
  },
  /** The guest whose screen this party is has turned out to be this other player. */
  HostChanged: {
    onRewind: 'stands',
    inAudit: 'ignored',
    fields: { hostId: required<string>('everyone') },
  },
  PlacementStarted: {
    onRewind: 'stands',
    inAudit: 'checked',
    fields: {
      rules: required<Rules>('everyone'),
      /** Added by the server: these two have had their rated duels for the day, so this is unrated. */
      pastDailyLimit: optional<boolean>('everyone'),
      /** Added by the server to a rated duel: each player is a bot's own account, with no owner in common. */
      botsLadder: optional<boolean>('everyone'),
    },
  },
  FleetPlaced: {
    onRewind: 'stands',
    inAudit: 'checked',
    fields: { seat: required<Seat>('everyone'), layout: optional<Layout>('own-side') },
  },
  CaptainReady: {
    onRewind: 'stands',
    inAudit: 'checked',
    fields: { seat: required<Seat>('everyone') },
  },
  /** The finish reveals the salts, with which anybody can check the seals. */
  BattleStarted: {
    onRewind: 'stands',
    inAudit: 'checked',
    fields: {
      seals: required<BySeat<string>>('everyone'),
      salts: optional<BySeat<string>>('nobody'),
    },
  },
  /** With `awaitsArrival`, it is the time by which both captains of a duel must have opened it. */
  ClockStarted: {
    onRewind: 'taken-back',
    inAudit: 'ignored',
    fields: {
      deadline: required<number>('everyone'),
      awaitsArrival: optional<boolean>('everyone'),
    },
  },
  /** A slow match's deadline is later than was said, as the server has been down. */
  DeadlineMoved: {
    onRewind: 'taken-back',
    inAudit: 'ignored',
    fields: { deadline: required<number>('everyone') },
  },
  /** Those whom a slow match waits for have been told that its deadline is near. */
  ReminderGiven: { onRewind: 'taken-back', inAudit: 'ignored', fields: {} },
  /** They replace the captain's standing orders. Others cannot tell this from clearing them. */
  OrdersGiven: {
    onRewind: 'taken-back',
    inAudit: 'ignored',
    fields: {
      seat: required<Seat>('everyone'),
      target: optional<Seat>('own-captain'),
      squares: optional<readonly Square[]>('own-captain'),
    },
  },
  TurnStarted: {
    onRewind: 'taken-back',
    inAudit: 'checked',
    fields: {
      seat: required<Seat>('everyone'),
      shots: required<number>('everyone'),
      deadline: required<number | null>('everyone'),
    },
  },
  /** A `ShotFired` follows at once for each square that it strikes. Sonar strikes none. */
  WeaponUsed: {
    onRewind: 'taken-back',
    inAudit: 'checked',
    fields: {
      seat: required<Seat>('everyone'),
      target: required<Seat>('everyone'),
      weapon: required<Weapon>('everyone'),
      square: required<Square>('everyone'),
      /** Only of a torpedo and a strafe. */
      direction: optional<Direction>('everyone'),
      /** Only of sonar: whether it found a ship's square that had not been hit. */
      contact: optional<boolean>('everyone'),
    },
  },
  ShotFired: {
    onRewind: 'taken-back',
    inAudit: 'checked',
    fields: {
      seat: required<Seat>('everyone'),
      target: required<Seat>('everyone'),
      square: required<Square>('everyone'),
      result: required<ShotResult>('everyone'),
      /** Only of a sunk ship. */
      ship: optional<number>('everyone'),
      /** Only of a sunk ship, and only where the rules show its outline. */
      squares: optional<readonly Square[]>('everyone'),
      auto: optional<boolean>('everyone'),
      /** Standing orders fired it. A rival who was told so could count them. */
      ordered: optional<boolean>('own-side'),
    },
  },
  TurnSkipped: {
    onRewind: 'taken-back',
    inAudit: 'checked',
    fields: { seat: required<Seat>('everyone') },
  },
  /** Here, in `MatchUnpaused` and in `LobbyReopened`, `seat` is who asked: `null` for the shared screen. */
  MatchPaused: {
    onRewind: 'taken-back',
    inAudit: 'ignored',
    fields: { seat: required<Seat | null>('everyone') },
  },
  MatchUnpaused: {
    onRewind: 'taken-back',
    inAudit: 'ignored',
    fields: { seat: required<Seat | null>('everyone') },
  },
  CaptainResigned: {
    onRewind: 'taken-back',
    inAudit: 'checked',
    fields: { seat: required<Seat>('everyone'), reason: required<ResignationReason>('everyone') },
  },
  MatchFinished: {
    onRewind: 'taken-back',
    inAudit: 'checked',
    fields: {
      winner: required<Seat | null>('everyone'),
      layouts: required<BySeat<Layout>>('everyone'),
      salts: required<BySeat<string>>('everyone'),
      /** Added by the server as it stores a rated finish. */
      ratings: optional<BySeat<RatingChange>>('everyone'),
      /** It was ended where it stood, with no winner: by staff, unless `closedFor` says otherwise. */
      closed: optional<boolean>('everyone'),
      closedFor: optional<ClosingCause>('everyone'),
      /** A duel between people ended before each had fired a shot of their own, and counts nowhere. */
      aborted: optional<boolean>('everyone'),
      /** Who aborted it, by leaving or by never coming. */
      leavers: optional<readonly Seat[]>('everyone'),
      /** The leaver of a tournament's match resigned, and so was there. */
      resigned: optional<boolean>('everyone'),
      /** The leavers of a slow match were not ready by its deadline for placement. */
      overdue: optional<boolean>('everyone'),
      /** Added by whoever ran the admiral. It cannot be worked out later, as the memory moves on. */
      memoryHelp: optional<MemoryHelp>('everyone'),
    },
  },
  RematchOffered: {
    onRewind: 'stands',
    inAudit: 'ignored',
    fields: { seat: required<Seat>('everyone') },
  },
  RematchWithdrawn: {
    onRewind: 'stands',
    inAudit: 'ignored',
    fields: { seat: required<Seat>('everyone'), lapsed: optional<boolean>('everyone') },
  },
  RematchStarted: {
    onRewind: 'stands',
    inAudit: 'ignored',
    fields: { matchId: required<string>('everyone') },
  },
  MatchRewound: {
    onRewind: 'stands',
    inAudit: 'checked',
    fields: { toVersion: required<number>('everyone') },
  },
  /** Staff have taken the result back or, with `false`, given it again. */
  MatchVoided: {
    onRewind: 'stands',
    inAudit: 'ignored',
    fields: { voided: required<boolean>('everyone') },
  },
} satisfies Record<string, Declaration>;

export type EventType = keyof typeof EVENTS;

/** An event before it has a place in a log. */
export type Fact<T extends EventType = EventType> = {
  [Type in T]: { readonly type: Type } & ValuesOf<(typeof EVENTS)[Type]['fields']>;
}[T];

export type MatchEvent<T extends EventType = EventType> = Fact<T> & {
  /** 1, 2, 3, with no gap for any viewer. */
  readonly version: number;
  readonly at: number;
};

const DECLARATIONS = new Map<string, Declaration>(Object.entries(EVENTS));

/** A type from a later release, which a client can be sent. It shows nothing, and changes nothing. */
const UNKNOWN: Declaration = { onRewind: 'stands', inAudit: 'checked', fields: {} };

export function declarationOf({ type }: MatchEvent): Declaration {
  return DECLARATIONS.get(type) ?? UNKNOWN;
}
