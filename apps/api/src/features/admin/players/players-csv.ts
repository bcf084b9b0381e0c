import type { PlayerQuery, PlayerRecord } from '@battleship/contracts';
import { stringify } from 'csv-stringify/sync';
import type { EntityManager } from 'typeorm';
import { idsOf, rowsWithIds } from '../lists';
import { playerRecord, playersBy } from './player-list';

const AT_ONCE = 500;

/**
 * A spreadsheet reads a cell as a formula, number, date or truth value where it can, unless it
 * starts with an apostrophe. Only text that starts with a letter, and has no digit, is never one,
 * bar the two truth values.
 */
export function asText(text: string): string {
  return /^(?!(true|false)$)\p{L}\P{N}*$/iu.test(text) ? text : `'${text}`;
}

const iso = (time: number): string => new Date(time).toISOString();

function kindOf({ erased, guest, bot }: PlayerRecord): string {
  if (erased) return 'erased';
  if (bot) return 'bot';
  return guest ? 'guest' : 'account';
}

const COLUMNS: Readonly<Record<string, (player: PlayerRecord) => string | number>> = {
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

/** Every page of a list, a piece at a time. The byte-order mark tells Excel that it is UTF-8. */
export async function* playersCsv(
  manager: EntityManager,
  query: PlayerQuery,
  now: number,
): AsyncGenerator<string> {
  // Some spreadsheets split at semicolons and tabs too, which quoting every text prevents.
  const format = { record_delimiter: 'windows', quoted_string: true } as const;
  yield stringify([Object.keys(COLUMNS)], { ...format, bom: true });
  const list = playersBy(manager, query, now);
  const all = await idsOf(list).getRawMany<{ id: string }>();
  for (let start = 0; start < all.length; start += AT_ONCE) {
    const rows = await rowsWithIds(list, all.slice(start, start + AT_ONCE));
    const records = rows.map((row) => playerRecord(row, now));
    yield stringify(
      records.map((player) => Object.values(COLUMNS).map((cell) => cell(player))),
      format,
    );
  }
}
