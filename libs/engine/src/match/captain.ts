import type { Square } from '../geometry/square';
import type { Occupant, RatingChange, ResignationReason, Seat } from '../log/events';
import type { AiLevel } from '../rules/rules';
import type { Sector } from './sector';
import type { Side } from './sides';

export type CaptainChanges = Partial<
  Omit<
    Captain,
    | 'seat'
    | 'hasPlaced'
    | 'isAfloat'
    | 'isPerson'
    | 'isQuarry'
    | 'wantsRematch'
    | 'occupant'
    | 'with'
    | 'handedTo'
  >
>;

/** A player as events name them, with no flag that is not set. */
export function occupantOf({ playerId, guest, bot }: Occupant & { playerId: string }): Occupant {
  return { playerId, ...(guest && { guest }), ...(bot && { bot }) };
}

/** A person who was removed from a party once its battle had begun. */
export interface FormerCaptain {
  readonly occupant: Occupant;
  /** The version at which they were removed. The seat's shots before it are theirs. */
  readonly until: number;
  readonly shots: number;
  readonly hits: number;
  /** Their fleet was out or the match over, so the AI in their seat had nothing left to play. */
  readonly playedOut: boolean;
  /** The match is in their history. It is not after a removal that 0.1.0 stored. */
  readonly isOnRecord: boolean;
}

/** The squares still to be fired at for a captain who is away, first to last. There is at least one. */
export interface Orders {
  readonly target: Seat;
  readonly squares: readonly Square[];
}

/** A player or an AI in a seat. The fleet of a hunt is a captain too, though nobody commands it. */
export class Captain {
  readonly side: Side;
  readonly playerId: string | null;
  readonly ai: AiLevel | null;
  readonly isGuest: boolean;
  readonly isBot: boolean;
  /** The version at which the seat was taken. */
  readonly seatedAt: number = 0;
  /** The version at which it was taken, or last changed hands. */
  readonly heldSince: number = 0;
  readonly former: FormerCaptain | null = null;
  /** How many layouts have been accepted from them. */
  readonly placements: number = 0;
  readonly isReady: boolean = false;
  readonly seal: string | null = null;
  /** Known to the server from the start of the battle, and to everyone after it. */
  readonly salt: string | null = null;
  readonly resignation: ResignationReason | null = null;
  /** The version at which they resigned, or their last ship sank. */
  readonly outAt: number | null = null;
  /** The version at which they last fired, or were skipped. */
  readonly movedAt: number = 0;
  readonly shots: number = 0;
  readonly hits: number = 0;
  /** For each use of a weapon so far, the ship that paid for it. */
  readonly usesBy: readonly number[] = [];
  /** They have fired a shot of their own or used a weapon, and not only let the clock fire. */
  readonly hasAimed: boolean = false;
  /** Turns in a row that the clock played for them. */
  readonly timeouts: number = 0;
  /** Turns in a row that were skipped, and when the last one was. */
  readonly skips: number = 0;
  readonly lastSkippedAt: number = 0;
  /** Their standing orders in a slow match, which no other viewer knows. */
  readonly orders: Orders | null = null;
  /** How many times they have given or cleared them. */
  readonly ordersGiven: number = 0;
  readonly rematchOfferedAt: number | null = null;
  readonly rating: RatingChange | null = null;

  constructor(
    readonly seat: Seat,
    occupant: Occupant,
    readonly sector: Sector,
  ) {
    this.side = seat;
    this.playerId = occupant.playerId ?? null;
    this.ai = occupant.ai ?? null;
    this.isGuest = occupant.guest ?? false;
    this.isBot = occupant.bot ?? false;
  }

  get hasPlaced(): boolean {
    return this.placements > 0;
  }

  get isPerson(): boolean {
    return this.playerId !== null;
  }

  /** It is the fleet of a hunt, which never has a turn. */
  get isQuarry(): boolean {
    return this.playerId === null && this.ai === null;
  }

  get wantsRematch(): boolean {
    return this.rematchOfferedAt !== null;
  }

  get isAfloat(): boolean {
    return this.resignation === null && this.sector.shipsAfloat > 0;
  }

  /** The seat's shots and hits, less those of a person for whom an AI had to play on. */
  get ownScore(): { readonly shots: number; readonly hits: number } {
    const before = this.former?.playedOut === false ? this.former : { shots: 0, hits: 0 };
    return { shots: this.shots - before.shots, hits: this.hits - before.hits };
  }

  get occupant(): Occupant {
    if (this.ai) return { ai: this.ai };
    const { playerId, isGuest: guest, isBot: bot } = this;
    return playerId === null ? {} : occupantOf({ playerId, guest, bot });
  }

  /** The same fleet and record, in other hands. */
  handedTo(occupant: Occupant): Captain {
    const { playerId, ai, isGuest, isBot } = new Captain(this.seat, occupant, this.sector);
    return this.with({ playerId, ai, isGuest, isBot });
  }

  with(changes: CaptainChanges): Captain {
    return Object.assign(new Captain(this.seat, {}, this.sector), this, changes);
  }
}
