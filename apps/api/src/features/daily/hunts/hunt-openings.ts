import {
  accept,
  isOverAt,
  randomId,
  refuse,
  type Checked,
  type PlayerActor,
  type Refusal,
} from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { MoreThan, type EntityManager } from 'typeorm';
import { CAPACITY } from '../../../ground/capacity';
import { Clock, DAY_MS } from '../../../ground/clock';
import { secureRandom } from '../../../ground/secure-random';
import { Database } from '../../../ground/storage/database';
import { Openings } from '../../../play/commands/openings';
import { HuntRow } from '../../../play/read-models/hunt.entity';
import { MatchRow } from '../../../play/read-models/match.entity';
import { checkHuntDate } from '../days/check-date';
import { DailyFleets } from '../days/daily-fleets';
import { findOwnHunt } from './own-hunts';

/** Hunts count against no other limit, and each is kept for good. Today's is never refused. */
async function checkArchive(
  manager: EntityManager,
  playerId: string,
  date: string,
  now: number,
): Promise<Refusal | null> {
  if (now < isOverAt(date)) return null;
  const opened = await manager
    .createQueryBuilder(MatchRow, 'm')
    .innerJoin(HuntRow, 'h', 'h.matchId = m.id AND h.playerId = :playerId', { playerId })
    .where({ createdAt: MoreThan(now - DAY_MS) })
    .getCount();
  const count = CAPACITY.newHuntsInADay;
  return opened < count ? null : refuse('too-many-requests.hunts', { count });
}

/** Gives a player their one hunt of a date. */
@Injectable()
export class HuntOpenings {
  constructor(
    private readonly database: Database,
    private readonly openings: Openings,
    private readonly fleets: DailyFleets,
    private readonly clock: Clock,
  ) {}

  /** Gives its id. A person and their API tokens share one, or each could scout for the other. */
  async open(date: string, hunter: PlayerActor): Promise<Checked<string>> {
    const { playerId } = hunter;
    // Before the admiral is set to work, and once more where nothing else moves.
    const check = async (manager: EntityManager): Promise<Checked<string> | null> => {
      const own = await findOwnHunt(manager, playerId, date);
      if (own) return hunter.bot && !own.bot ? refuse('not-a-bot-seat') : accept(own.matchId);
      const now = this.clock.now();
      return checkHuntDate(date, now) ?? checkArchive(manager, playerId, date, now);
    };
    const early = await check(this.database.read);
    if (early) return early;
    const { layout } = await this.fleets.of(date, playerId);
    return this.database.write(async (manager) => {
      const late = await check(manager);
      if (late) return late;
      const id = randomId(secureRandom);
      await this.openings.hunt(manager, id, { date, layout }, hunter);
      return accept(id);
    });
  }
}
