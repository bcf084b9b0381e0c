import type { Lettering } from '../geometry/lettering';
import type { HuntLink, TournamentLink } from '../log/events';
import { type Policy, policyOf } from '../rules/policy';
import { PRESETS, type PresetName } from '../rules/presets';
import type { Format, Rules } from '../rules/rules';
import type { SeatRequest } from './seating';
import type { BestOf } from './series';
import type { Side } from './sides';

/** The part of a match's state that no shot changes: its settings, its links to others, and who waits. */
export interface Room {
  readonly createdAt: number;
  readonly preset: PresetName;
  readonly rules: Rules;
  /** The rules before the number of captains has had its say. */
  readonly lobbyRules: Rules;
  readonly format: Format;
  readonly policy: Policy;
  /** What the host asked for. `Match.isRated` says whether it holds. */
  readonly rated: boolean;
  /** The two have had their rated duels for the day. */
  readonly isPastDailyLimit: boolean;
  /** It is played for the ratings of bots' own accounts. */
  readonly isOnBotsLadder: boolean;
  readonly listed: boolean;
  readonly byChallenge: boolean;
  readonly tournament: TournamentLink | null;
  readonly hunt: HuntLink | null;
  readonly hostId: string;
  readonly bestOf: BestOf | null;
  readonly previousId: string | null;
  readonly branchOfId: string | null;
  readonly rematchId: string | null;
  /** The version of the latest `PlacementStarted`. A party can place more than once. */
  readonly placementVersion: number;
  /** The version of the latest `LobbyReopened`. */
  readonly reopenedVersion: number;
  /** Its lobby has put the captains in sides. Otherwise each is a side of one. */
  readonly hasSides: boolean;
  /** From which side on to look for the first to fire, after a round in sides. */
  readonly firstSide: Side | null;
  /** What a party's screen and phones all show. Elsewhere each reader has their own. */
  readonly lettering: Lettering | null;
  /** Nobody else may join. */
  readonly isLocked: boolean;
  /** How a party's room came to its end, if it has. A battle under way is still played out. */
  readonly closure: 'closed' | 'lapsed' | null;
  /** Those who have asked a party for a seat, longest waiting first. */
  readonly requests: readonly SeatRequest[];
  /** Who made each request of this round, standing or not. */
  readonly askers: readonly string[];
  readonly isVoid: boolean;
}

export const EMPTY_ROOM: Room = {
  createdAt: 0,
  preset: 'classic',
  rules: PRESETS.classic.rules,
  lobbyRules: PRESETS.classic.rules,
  format: PRESETS.classic.format,
  policy: policyOf(PRESETS.classic.format),
  rated: false,
  isPastDailyLimit: false,
  isOnBotsLadder: false,
  listed: false,
  byChallenge: false,
  tournament: null,
  hunt: null,
  hostId: '',
  bestOf: null,
  previousId: null,
  branchOfId: null,
  rematchId: null,
  placementVersion: 0,
  reopenedVersion: 0,
  hasSides: false,
  firstSide: null,
  lettering: null,
  isLocked: false,
  closure: null,
  requests: [],
  askers: [],
  isVoid: false,
};

/** Lets a caller write `match.rules` for `match.room.rules`, and so not care where a field is kept. */
export abstract class RoomAccessors {
  abstract readonly room: Room;

  get createdAt(): number {
    return this.room.createdAt;
  }

  get preset(): PresetName {
    return this.room.preset;
  }

  get rules(): Rules {
    return this.room.rules;
  }

  get format(): Format {
    return this.room.format;
  }

  get policy(): Policy {
    return this.room.policy;
  }

  get rated(): boolean {
    return this.room.rated;
  }

  get isPastDailyLimit(): boolean {
    return this.room.isPastDailyLimit;
  }

  get listed(): boolean {
    return this.room.listed;
  }

  /** The server seated both captains, who may be strangers, and neither need have been looking. */
  get wasPaired(): boolean {
    return this.room.listed || this.room.byChallenge || this.room.tournament !== null;
  }

  get tournament(): TournamentLink | null {
    return this.room.tournament;
  }

  get hunt(): HuntLink | null {
    return this.room.hunt;
  }

  get hostId(): string {
    return this.room.hostId;
  }

  get bestOf(): BestOf | null {
    return this.room.bestOf;
  }

  get previousId(): string | null {
    return this.room.previousId;
  }

  get branchOfId(): string | null {
    return this.room.branchOfId;
  }

  get rematchId(): string | null {
    return this.room.rematchId;
  }

  get placementVersion(): number {
    return this.room.placementVersion;
  }

  get hasSides(): boolean {
    return this.room.hasSides;
  }

  get lettering(): Lettering | null {
    return this.room.lettering;
  }

  get isLocked(): boolean {
    return this.room.isLocked;
  }

  get closure(): 'closed' | 'lapsed' | null {
    return this.room.closure;
  }

  get requests(): readonly SeatRequest[] {
    return this.room.requests;
  }

  get isVoid(): boolean {
    return this.room.isVoid;
  }
}
