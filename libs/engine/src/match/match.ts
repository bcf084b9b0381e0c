import { Chart } from '../geometry/chart';
import { Ocean } from '../geometry/ocean';
import type { BySeat, ClosingCause, MatchEvent, MemoryHelp, Seat } from '../log/events';
import type { Viewer } from '../log/redact';
import { ladderFor, type Ladder } from '../rules/ladders';
import { isSlow } from '../rules/rules';
import type { Weapon } from '../rules/weapons';
import { arsenalOf, type Armament } from './arsenal';
import type { Captain } from './captain';
import { EMPTY_ROOM, RoomAccessors, type Room } from './room';
import type { SeatRequest } from './seating';
import { isContested, lineupsOf, type Lineup, type Placing, type Side } from './sides';

export type Phase = 'lobby' | 'placement' | 'battle' | 'finished';

export interface Turn {
  readonly seat: Seat;
  /** The version of its `TurnStarted`, which a shot must name. */
  readonly version: number;
  readonly shots: number;
  /** When it began, or went on after a pause. */
  readonly startedAt: number;
}

/** Shots that land together: a salvo's, or a weapon's. */
export interface Salvo {
  /** How many it has. A torpedo has fewer if it hits. */
  readonly shots: number;
  readonly landed: number;
  readonly weapon?: Weapon;
}

export interface Outcome {
  readonly winner: Seat | null;
  /** Every side, the first placed first. It is a result only if the match `counts`. */
  readonly placings: readonly Placing[];
  readonly at: number;
  /** Somebody won, with no rewind before that, in a match that is no branch and was not aborted. */
  readonly isFair: boolean;
  /** It is fair, and not void. */
  readonly counts: boolean;
  /** It was ended where it stood: by staff, unless `closedFor` gives its tournament's cause. */
  readonly wasClosed: boolean;
  readonly closedFor: ClosingCause | null;
  /** A duel between people ended before each had fired a shot of their own. */
  readonly wasAborted: boolean;
  /** Who aborted it, by leaving or by never coming. */
  readonly leavers: readonly Seat[];
  /** The leaver of a tournament's match resigned, and so was there. */
  readonly wasResigned: boolean;
  /** A slow match ended since a deadline was missed, in placement or in battle. */
  readonly wasOverdue: boolean;
  readonly memoryHelp: MemoryHelp | null;
}

/** What an event can change. */
export type MatchChanges = Partial<
  Pick<
    Match,
    | 'room'
    | 'pause'
    | 'phase'
    | 'captains'
    | 'firstSeat'
    | 'turn'
    | 'salvo'
    | 'deadline'
    | 'clockStartedAt'
    | 'remindedAt'
    | 'awaitsArrival'
    | 'outcome'
    | 'wasRewound'
  >
>;

/**
 * A match at one version, as far as the viewer of its log knows it. Each event copies these fields,
 * so whatever a battle leaves alone belongs in `room`, which the copies share.
 */
export class Match extends RoomAccessors {
  /** The state before the first event. */
  static readonly EMPTY = new Match();

  readonly version: number = 0;
  /** When the last event happened. */
  readonly updatedAt: number = 0;
  readonly room: Room = EMPTY_ROOM;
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
  /** The salvo or strike that is landing. */
  readonly salvo: Salvo | null = null;
  /** When placement, or the open turn, runs out. */
  readonly deadline: number | null = null;
  /** When the deadline was set. */
  readonly clockStartedAt: number = 0;
  /** When the reminder of that deadline was given, in a slow match. */
  readonly remindedAt: number | null = null;
  /** The deadline is for both captains of a duel to open it, after which placement gets its own. */
  readonly awaitsArrival: boolean = false;
  readonly outcome: Outcome | null = null;
  readonly wasRewound: boolean = false;

  get people(): Captain[] {
    return this.captains.filter((captain) => captain.isPerson);
  }

  get afloat(): Captain[] {
    return this.captains.filter((captain) => captain.isAfloat);
  }

  /** Its turns take days. */
  get isSlow(): boolean {
    return isSlow(this.rules);
  }

  /** More than one side has a captain afloat. */
  get isContested(): boolean {
    return isContested(this.captains);
  }

  /** Ratings move only between accounts that play for themselves, and on the bots' ladder. */
  get isRated(): boolean {
    if (!this.rated || this.isPastDailyLimit) return false;
    if (this.room.isOnBotsLadder) return true;
    return this.captains.every(({ isGuest, isBot }) => !isGuest && !isBot);
  }

  /** Which ratings it moves, if it is rated. */
  get ladder(): Ladder {
    return ladderFor(this.preset, this.room.isOnBotsLadder, this.isSlow);
  }

  /** Whether to call it rated: it moved ratings, or still can. */
  get movesRatings(): boolean {
    return this.isRated && (this.outcome?.counts ?? (!this.wasRewound && !this.isVoid));
  }

  /** A duel with a player in each seat. */
  get isBetweenPeople(): boolean {
    return this.policy.contest === 'duel' && this.people.length === this.format.seats;
  }

  /** Whether it would be aborted if it ended now. */
  get wouldBeAborted(): boolean {
    return this.isBetweenPeople && this.captains.some(({ hasAimed }) => !hasAimed);
  }

  /** Whether a win or a defeat would count if it ended now. */
  get wouldCount(): boolean {
    const cannotCount =
      this.wasRewound || this.isVoid || this.branchOfId !== null || this.policy.contest === 'hunt';
    return this.phase === 'battle' && !cannotCount && !this.wouldBeAborted;
  }

  /** It has a result that staff could take back. In a tournament even a forfeit earns points. */
  get isVoidable(): boolean {
    return !!this.outcome && !this.isVoid && (this.outcome.isFair || this.tournament !== null);
  }

  /** AIs that are left to themselves wait for nobody. */
  get isPaused(): boolean {
    return this.pause !== null && this.afloat.some((captain) => captain.isPerson);
  }

  /** Somebody has made a move, if only with sonar. */
  get hasFired(): boolean {
    return this.captains.some(({ shots, hasAimed }) => shots > 0 || hasAimed);
  }

  get sides(): Lineup[] {
    return lineupsOf(this.captains);
  }

  get winningSide(): Side | null {
    return this.captains.find(({ seat }) => seat === this.outcome?.winner)?.side ?? null;
  }

  /** Whether this captain is on the winner's side, afloat or sunk. One who resigned has no share in it. */
  hasWon(seat: Seat): boolean {
    const captain = this.findCaptain(seat);
    return captain?.side === this.winningSide && captain.resignation === null;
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

  /** Whether both seats are taken, by captains of one side. */
  areOnOneSide(seat: Seat, other: Seat): boolean {
    const side = this.findCaptain(seat)?.side;
    return side !== undefined && side === this.findCaptain(other)?.side;
  }

  /** The others on this captain's side, afloat or not. */
  alliesOf(seat: Seat): Captain[] {
    const side = this.findCaptain(seat)?.side;
    return this.captains.filter((captain) => captain.side === side && captain.seat !== seat);
  }

  /** Those whom this captain may fire at: everybody afloat on another side. */
  rivalsOf(seat: Seat): Captain[] {
    const side = this.findCaptain(seat)?.side;
    return this.captains.filter((captain) => captain.side !== side && captain.isAfloat);
  }

  /** How many squares the open turn must name in this captain's sector. */
  shotsAt(target: Seat): number {
    return Math.min(this.turn?.shots ?? 0, this.captain(target).sector.openCount);
  }

  /** How many squares a turn of this captain's would name in that one's sector, as things stand. */
  shotsFor(seat: Seat, target: Seat): number {
    const shots = this.rules.turn === 'salvo' ? this.captain(seat).sector.shipsAfloat : 1;
    return Math.min(shots, this.captain(target).sector.openCount);
  }

  /** The kinds of weapon that this captain's fleet carries, in the order of `WEAPONS`. */
  weaponsOf(seat: Seat): Armament[] {
    const captain = this.findCaptain(seat);
    return captain ? arsenalOf(this.rules.fleet, captain) : [];
  }

  chartOf(seat: Seat): Chart {
    const { size, letters } = this.rules;
    if (this.policy.drawing === 'boards') return new Chart(size, letters);
    const position = this.captains.indexOf(this.captain(seat));
    return new Ocean(this.captains.length, size, letters, this.lettering).chart(position);
  }

  /** The same match for somebody outside its party, who reads charts in their own lettering. */
  inOwnLettering(): Match {
    return this.with({ room: { ...this.room, lettering: null } });
  }

  bySeat<T>(valueOf: (captain: Captain) => T | null): BySeat<T> {
    const length = (this.captains.at(-1)?.seat ?? -1) + 1;
    return Array.from({ length }, (_, seat) => {
      const captain = this.findCaptain(seat);
      return captain ? valueOf(captain) : null;
    });
  }

  with(changes: MatchChanges): Match {
    return Object.assign(new Match(), this, changes);
  }

  /** The match at this event's version, with the changes that the event makes. */
  after({ version, at }: MatchEvent, changes: MatchChanges): Match {
    const isSamePhase = (changes.phase ?? this.phase) === this.phase;
    const stamp = { version, updatedAt: at, phaseSince: isSamePhase ? this.phaseSince : version };
    return Object.assign(new Match(), this, changes, stamp);
  }
}
