import { In, LessThan, Not } from 'typeorm';
import { PastNameRow } from '../accounts/past-name.entity';
import { PlayerRow } from '../accounts/player.entity';
import { NO_RECEIPT } from '../accounts/receipts';
import { SessionRow } from '../accounts/session.entity';
import { SIGN_IN_LASTS_MS } from '../accounts/session-cookie';
import { SeekRow } from '../quick-match/seek.entity';
import { DAY_MS } from '../server/clock';
import type { Database } from '../storage/database';

const GUEST_KEPT_MS = 30 * DAY_MS;
const AT_ONCE = 500;

/** A guest of whom nothing else is kept. */
const LEFT_NO_TRACE = [
  'p.nameKey IS NULL AND p.mergedInto IS NULL AND p.erasedAt IS NULL',
  ...[
    'seats WHERE player_id',
    'matches WHERE screen_id',
    'reports WHERE player_id',
    'reports WHERE reporter_id',
    'audit_entries WHERE player_id',
  ].map((rows) => `NOT EXISTS (SELECT 1 FROM ${rows} = p.id)`),
].join(' AND ');

async function clearIdleGuests(database: Database, now: number): Promise<number> {
  const idle = { lastSeenAt: LessThan(now - GUEST_KEPT_MS) };
  const found = await database.read
    .createQueryBuilder(PlayerRow, 'p')
    .select('p.id', 'id')
    .where(idle)
    .andWhere(LEFT_NO_TRACE)
    .getRawMany<{ id: string }>();
  const count = found.length;
  while (found.length > 0) {
    const id = In(found.splice(0, AT_ONCE).map((guest) => guest.id));
    await database.write(async (manager) => {
      // One who has come back meanwhile is no longer idle.
      const ids = In((await manager.findBy(PlayerRow, { id, ...idle })).map((guest) => guest.id));
      for (const kept of [SessionRow, PastNameRow]) await manager.delete(kept, { playerId: ids });
      await manager.delete(PlayerRow, { id: ids });
    });
  }
  return count;
}

/** Removes idle guests with no match, sign-ins and receipts that have lapsed, and the seeks of dead servers. */
export async function clearAway(
  database: Database,
  now: number,
  liveServerIds: readonly string[],
): Promise<{ guests: number; signIns: number }> {
  const guests = await clearIdleGuests(database, now);
  return database.write(async (manager) => {
    await manager.delete(SeekRow, {
      serverId: Not(In(liveServerIds)),
      since: LessThan(now - 60 * 60 * 1000),
    });
    await manager.update(SessionRow, { receiptUntil: LessThan(now) }, NO_RECEIPT);
    const lapsed = { bot: false, lastSeenAt: LessThan(now - SIGN_IN_LASTS_MS) };
    return { guests, signIns: (await manager.delete(SessionRow, lapsed)).affected ?? 0 };
  });
}
