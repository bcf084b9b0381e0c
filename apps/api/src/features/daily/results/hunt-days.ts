import type { HuntDay } from '@battleship/contracts';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../../ground/clock';
import { Database } from '../../../ground/storage/database';
import { DailyFleets } from '../days/daily-fleets';
import { findOwnHunt, toOwnHunt } from '../hunts/own-hunts';
import { followedHunts } from './followed-hunts';
import { histogramOf, huntersIn, standingIn } from './histogram';

const UNRANKED = { rank: null, betterThanPercent: null };

/** A date's hunt as one player may know it. */
@Injectable()
export class HuntDays {
  constructor(
    private readonly database: Database,
    private readonly fleets: DailyFleets,
    private readonly clock: Clock,
  ) {}

  /** Even the admiral's score hints at how the fleet lies, so a result waits for the player's own ending. */
  async of(date: string, playerId: string | null): Promise<HuntDay> {
    const [{ read }, now] = [this.database, this.clock.now()];
    const own = playerId === null ? null : await findOwnHunt(read, playerId, date);
    const { histogram, isInHistogram } = await histogramOf(read, date, now, playerId ?? '');
    const day = { date, hunters: huntersIn(histogram), mine: own && toOwnHunt(own) };
    if (!own?.counts || own.ending === 'closed') return { ...day, result: null };
    const result = {
      admiralShots: (await this.fleets.of(date, own.playerId)).admiralShots,
      histogram,
      isInHistogram,
      ...(day.mine?.state === 'sunk' ? standingIn(histogram, own.shots, isInHistogram) : UNRANKED),
      followed: await followedHunts(read, own.playerId, date, now),
    };
    return { ...day, result };
  }
}
