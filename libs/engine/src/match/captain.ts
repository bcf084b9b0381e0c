import type { Occupant, ResignationReason, Seat } from '../log/events';
import type { AiLevel } from '../rules/rules';
import type { Sector } from './sector';

type Changes = Partial<Omit<Captain, 'seat' | 'isAfloat' | 'isPerson' | 'occupant' | 'with'>>;

/** A player or an AI in a seat. */
export class Captain {
  readonly playerId: string | null;
  readonly ai: AiLevel | null;
  readonly hasPlaced: boolean = false;
  readonly isReady: boolean = false;
  readonly seal: string | null = null;
  /** Known to the server from the start of the battle, and to everyone after it. */
  readonly salt: string | null = null;
  readonly resignation: ResignationReason | null = null;
  readonly shots: number = 0;
  readonly hits: number = 0;
  /** Turns in a row that the clock played for them. */
  readonly timeouts: number = 0;
  /** Turns in a row that were skipped, and when the last one was. */
  readonly skips: number = 0;
  readonly lastSkippedAt: number = 0;
  readonly wantsRematch: boolean = false;

  constructor(
    readonly seat: Seat,
    occupant: Occupant,
    readonly sector: Sector,
  ) {
    this.playerId = occupant.playerId ?? null;
    this.ai = occupant.ai ?? null;
  }

  get isPerson(): boolean {
    return this.playerId !== null;
  }

  get isAfloat(): boolean {
    return this.resignation === null && this.sector.shipsAfloat > 0;
  }

  get occupant(): Occupant {
    if (this.ai) return { ai: this.ai };
    return this.playerId === null ? {} : { playerId: this.playerId };
  }

  with(changes: Changes): Captain {
    return Object.assign(new Captain(this.seat, {}, this.sector), this, changes);
  }
}
