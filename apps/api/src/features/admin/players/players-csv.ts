import type { PlayerQuery, PlayerRecord } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { asText, csvHeading, csvLines, type Columns } from '../../../ground/http/csv';
import { idsOf, rowsWithIds } from '../../../ground/storage/pages';
import { playerRecord, playersBy } from './player-list';

const AT_ONCE = 500;

const iso = (time: number): string => new Date(time).toISOString();

function kindOf({ erased, guest, bot }: PlayerRecord): string {
  if (erased) return 'erased';
  if (bot) return 'bot';
  return guest ? 'guest' : 'account';
}

const COLUMNS: Columns<PlayerRecord> = {
  id: ({ id }) => id,
  name: ({ name }) => asText(name),
  kind: kindOf,
  role: ({ role }) => role,
  rating: ({ rating }) => rating ?? '',
  joined: ({ joinedAt }) => iso(joinedAt),
  last_seen: ({ lastSeenAt }) => iso(lastSeenAt),
  hidden: ({ hidden }) => (hidden ? 'yes' : 'no'),
  banned_until: ({ ban }) => (ban ? (ban.until === null ? 'for good' : iso(ban.until)) : ''),
  ban_reason: ({ ban }) => (ban ? asText(ban.reason) : ''),
};

/** Every page of a list, a piece at a time. */
export async function* playersCsv(
  manager: EntityManager,
  query: PlayerQuery,
  now: number,
): AsyncGenerator<string> {
  yield csvHeading(COLUMNS);
  const list = playersBy(manager, query, now);
  const all = await idsOf(list).getRawMany<{ id: string }>();
  for (let start = 0; start < all.length; start += AT_ONCE) {
    const rows = await rowsWithIds(list, all.slice(start, start + AT_ONCE));
    const records = rows.map((row) => playerRecord(row, now));
    yield csvLines(COLUMNS, records);
  }
}
