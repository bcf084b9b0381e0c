import { isOverAt, refuse, type HuntLink, type Refusal } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Clock } from '../ground/clock';
import { Database } from '../ground/storage/database';
import { hasEndedHunt, HuntRow } from './read-models/hunt.entity';

/** The id of the player to whom something is to be shown, or `null` for anybody at all. */
export type ReaderId = string | null;

/**
 * Everybody hunts the same fleet on one date, so one player's hunt would give another's away. Until
 * that date is over everywhere, a hunt is for its hunter, and for those who have been shown the fleet
 * by sinking it or giving up. No role is an exception.
 *
 * Neither of those can be lost, so a socket that was let in to watch need not be asked again.
 */
@Injectable()
export class Embargo {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Why this reader may know nothing of the match yet, if they may not. */
  async check(matchId: string, hunt: HuntLink | null, readerId: ReaderId): Promise<Refusal | null> {
    const refusal = await this.checkFleet(hunt, readerId);
    if (!refusal || readerId === null) return refusal;
    // By its row, since after a merge the log names the guest for a moment longer.
    const isOwn = await this.database.read.existsBy(HuntRow, { matchId, playerId: readerId });
    return isOwn ? null : refusal;
  }

  /** The same for a view that would show more than a hunter sees, and so is not for them either. */
  async checkFleet(hunt: HuntLink | null, readerId: ReaderId): Promise<Refusal | null> {
    if (!hunt || this.clock.now() >= isOverAt(hunt.date)) return null;
    const { date } = hunt;
    if (readerId !== null && (await hasEndedHunt(this.database.read, readerId, date))) return null;
    return { ...refuse('hunt-not-over', { date }), date };
  }
}
