import { Chart } from '../geometry/chart';
import { Ocean } from '../geometry/ocean';
import type { BySeat, Seat } from '../log/events';
import type { Viewer } from '../log/redact';
import { type Policy, policyOf } from '../rules/policy';
import { PRESETS, type PresetName } from '../rules/presets';
import type { Format, Rules } from '../rules/rules';
import type { Captain } from './captain';
import type { SeatRequest } from './seating';
import type { BestOf } from './series';

export type Phase = 'lobby' | 'placement' | 'battle' | 'finished';

export interface Turn {
  readonly seat: Seat;
  /** The version of its `TurnStarted`, which a shot must name. */
  readonly version: number;
  readonly shots: number;
  /** When it began, or went on after a pause. */
  readonly startedAt: number;
}

export interface Outcome {
  readonly winner: Seat | null;
  readonly at: number;
  /** Somebody won, with no rewind before that, in a match that is no branch and was not aborted. */
  readonly isFair: boolean;
  /** It is fair, and not void. */
  readonly counts: boolean;
  /** Staff ended it. */
  readonly wasClosed: boolean;
  /** A duel between people ended before each had fired a shot of their own. */
  readonly wasAborted: boolean;
  /** Who aborted it, by leaving or by never coming. */
  readonly leavers: readonly Seat[];
}

type Fields = {
  [
    Key in keyof Match as Match[Key] extends (...args: never[]) => unknown ? never : Key
  ]: Match[Key];
};
type Changes = Partial<
  Omit<
    Fields,
    | 'people'
    | 'afloat'
    | 'isRated'
    | 'isPaused'
    | 'hasFired'
    | 'isBetweenPeople'
    | 'wouldBeAborted'
    | 'wouldCount'
  >
>;

const DUEL_POLICY = policyOf(PRESETS.classic.format);

/** A match at one version, as far as the viewer of its log knows it. */
export class Match {
  /** The state before the first event. */
  static readonly UNBORN = new Match();

  readonly version: number = 0;
  /** When the last event happened. */
  readonly updatedAt: number = 0;
  readonly createdAt: number = 0;
  readonly preset: PresetName = 'classic';
  readonly rules: Rules = PRESETS.classic.rules;
  /** The rules before the number of captains has had its say. */
  readonly lobbyRules: Rules = PRESETS.classic.rules;
  readonly format: Format = PRESETS.classic.format;
  readonly policy: Policy = DUEL_POLICY;
  /** What the host asked for. `isRated` says whether it holds. */
  readonly rated: boolean = false;
  /** The two have had their rated duels for the day. */
  readonly isPastDailyLimit: boolean = false;
  readonly listed: boolean = false;
  readonly hostId: string = '';
  readonly bestOf: BestOf | null = null;
  readonly previousId: string | null = null;
  readonly branchOfId: string | null = null;
  readonly rematchId: string | null = null;
  /** The version of the latest `PlacementStarted`. A party can place more than once. */
  readonly placementVersion: number = 0;
  /** Nobody else may join. */
  readonly isLocked: boolean = false;
  /** How a party's room came to its end, if it has. A battle under way is still played out. */
  readonly closure: 'closed' | 'lapsed' | null = null;
  /** Those who have asked a party for a seat, longest waiting first. */
  readonly requests: readonly SeatRequest[] = [];
  /** Who made each request of this round, standing or not. */
  readonly askers: readonly string[] = [];
  /** Who has asked for a pause that nobody has ended. */
  readonly pause: { readonly seat: Seat | null; readonly version: number } | null = null;
  readonly phase: Phase = 'lobby';
  /** The version at which this phase began. */
  readonly phaseSince: number = 0;
  /** In seat order. */
  readonly captains: readonly Captain[] = [];
  /** Who fired first or, in a rematch, is to. */
  readonly firstSeat: Seat | null = null;
  /** The turn that awaits its shots. `null` outside the battle, and between a command's events. */
  readonly turn: Turn | null = null;
  /** The salvo that is landing: how many shots it has, and how many have come down. */
  readonly salvo: { readonly shots: number; readonly landed: number } | null = null;
  /** When placement, or the open turn, runs out. */
  readonly deadline: number | null = null;
  /** When the deadline was set. */
  readonly clockStartedAt: number = 0;
  /** The deadline is for both captains of a duel to open it, after which placement gets its own. */
  readonly awaitsArrival: boolean = false;
  readonly outcome: Outcome | null = null;
  readonly wasRewound: boolean = false;
  readonly isVoid: boolean = false;

  get people(): Captain[] {
    return this.captains.filter((captain) => captain.isPerson);
  }

  get afloat(): Captain[] {
    return this.captains.filter((captain) => captain.isAfloat);
  }

  /** Ratings move only between accounts that play for themselves. */
  get isRated(): boolean {
    if (!this.rated || this.isPastDailyLimit) return false;
    return this.captains.every(({ isGuest, isBot }) => !isGuest && !isBot);
  }

  /** A duel with a player in each seat. */
  get isBetweenPeople(): boolean {
    return !this.format.sharedScreen && this.people.length === this.format.seats;
  }

  /** Whether it would be aborted if it ended now. */
  get wouldBeAborted(): boolean {
    return this.isBetweenPeople && this.captains.some(({ hasAimed }) => !hasAimed);
  }

  /** Whether a win or a defeat would count if it ended now. */
  get wouldCount(): boolean {
    const isSpoilt = this.wasRewound || this.isVoid || this.branchOfId !== null;
    return this.phase === 'battle' && !isSpoilt && !this.wouldBeAborted;
  }

  /** AIs that are left to themselves wait for nobody. */
  get isPaused(): boolean {
    return this.pause !== null && this.afloat.some((captain) => captain.isPerson);
  }

  get hasFired(): boolean {
    return this.captains.some((captain) => captain.shots > 0);
  }

  findCaptain(seat: Seat): Captain | undefined {
    return this.captains.find((captain) => captain.seat === seat);
  }

  /** The captain in a seat that is known to be taken. */
  captain(seat: Seat): Captain {
    const captain = this.findCaptain(seat);
    if (!captain) throw new RangeError(`Nobody sits in seat ${seat}.`);
    return captain;
  }

  captainOf(playerId: string | null): Captain | undefined {
    return this.captains.find((captain) => captain.isPerson && captain.playerId === playerId);
  }

  requestOf(playerId: string | null): SeatRequest | undefined {
    return this.requests.find((request) => request.playerId === playerId);
  }

  /** An API token is only an onlooker in a seat that its owner took in person. */
  viewerFor(playerId: string | null, isBot = false): Viewer {
    const captain = this.captainOf(playerId);
    return captain && (captain.isBot || !isBot) ? captain.seat : 'onlooker';
  }

  /** Those whom this captain may fire at. */
  rivalsOf(seat: Seat): Captain[] {
    return this.afloat.filter((captain) => captain.seat !== seat);
  }

  /** How many squares the open turn must name in this captain's sector. */
  shotsAt(target: Seat): number {
    return Math.min(this.turn?.shots ?? 0, this.captain(target).sector.openCount);
  }

  /** How many squares a turn of this captain's would name in that one's sector, as things stand. */
  shotsFor(seat: Seat, target: Seat): number {
    const guns = this.rules.turn === 'salvo' ? this.captain(seat).sector.shipsAfloat : 1;
    return Math.min(guns, this.captain(target).sector.openCount);
  }

  chartOf(seat: Seat): Chart {
    const { size, letters } = this.rules;
    if (!this.format.sharedScreen) return new Chart(size, letters);
    const position = this.captains.indexOf(this.captain(seat));
    return new Ocean(this.captains.length, size, letters).chart(position);
  }

  bySeat<T>(valueOf: (captain: Captain) => T | null): BySeat<T> {
    const length = (this.captains.at(-1)?.seat ?? -1) + 1;
    return Array.from({ length }, (_, seat) => {
      const captain = this.findCaptain(seat);
      return captain ? valueOf(captain) : null;
    });
  }

  with(changes: Changes): Match {
    return Object.assign(new Match(), this, changes);
  }

  withCaptain(seat: Seat, change: (captain: Captain) => Captain): Match {
    return this.with({
      captains: this.captains.map((captain) => (captain.seat === seat ? change(captain) : captain)),
    });
  }
}
