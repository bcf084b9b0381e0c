import { Injectable } from '@nestjs/common';
import { LessThan, In } from 'typeorm';
import { DAY_MS } from '../../ground/clock';
import { logger } from '../../ground/log';
import { Database } from '../../ground/storage/database';
import { PastNameRow } from '../../identity/names/past-name.entity';
import { PlayerData } from '../../identity/players/player-data';
import { PlayerRow } from '../../identity/players/player.entity';
import { NO_RECEIPT } from '../../identity/sessions/receipts';
import { SIGN_IN_LASTS_MS } from '../../identity/sessions/session-cookie';
import { SessionRow } from '../../identity/sessions/session.entity';
import { Sweeper } from '../../play/scheduling/sweeper';
import { GuessedNameRow, KnownDeviceRow } from './guessing/guessing.entity';

const GUEST_KEPT_MS = 30 * DAY_MS;
const AT_ONCE = 500;

/** Clears away idle guests of whom nothing else is kept, and sign-ins, receipts, devices and guesses that have lapsed. */
@Injectable()
export class LapsedData {
  constructor(
    private readonly database: Database,
    private readonly playerData: PlayerData,
    sweeper: Sweeper,
  ) {
    sweeper.everyHour(async (now) => {
      const [guests, signIns] = [await this.clearGuests(now), await this.clearSignIns(now)];
      if (guests + signIns > 0) logger.info({ guests, signIns }, 'Cleared away');
    });
  }

  private async clearGuests(now: number): Promise<number> {
    const idle = { lastSeenAt: LessThan(now - GUEST_KEPT_MS) };
    const guests = this.database.read
      .createQueryBuilder(PlayerRow, 'p')
      .select('p.id', 'id')
      .where(idle)
      // Given `name_key IS NULL`, SQLite would read every guest by that index, idle or not.
      .andWhere('COALESCE(p.nameKey, p.mergedInto) IS NULL AND p.erasedAt IS NULL');
    for (const [table, column] of this.playerData.traces)
      guests.andWhere(`NOT EXISTS (SELECT 1 FROM ${table} WHERE ${column} = p.id)`);
    const found = await guests.getRawMany<{ id: string }>();
    const count = found.length;
    while (found.length > 0) {
      const id = In(found.splice(0, AT_ONCE).map((guest) => guest.id));
      await this.database.write(async (manager) => {
        // One who has come back meanwhile is no longer idle.
        const gone = (await manager.findBy(PlayerRow, { id, ...idle })).map((guest) => guest.id);
        const ids = In(gone);
        await this.playerData.clear(manager, gone);
        for (const kept of [SessionRow, PastNameRow]) await manager.delete(kept, { playerId: ids });
        await manager.delete(PlayerRow, { id: ids });
      });
    }
    return count;
  }

  private clearSignIns(now: number): Promise<number> {
    return this.database.write(async (manager) => {
      await manager.update(SessionRow, { receiptUntil: LessThan(now) }, NO_RECEIPT);
      await manager.delete(GuessedNameRow, { fullAt: LessThan(now) });
      await manager.delete(KnownDeviceRow, { lastSeenAt: LessThan(now - SIGN_IN_LASTS_MS) });
      const lapsed = { bot: false, lastSeenAt: LessThan(now - SIGN_IN_LASTS_MS) };
      return (await manager.delete(SessionRow, lapsed)).affected ?? 0;
    });
  }
}
