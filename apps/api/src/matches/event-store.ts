import { eventSchema } from '@battleship/contracts';
import type { MatchEvent } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { EventRow } from './event.entity';
import { DamagedLog, type Cause, type StoredEvent } from './stored-log';

/** Raise this when an event's shape changes, and upgrade the older shapes in `fromRow`. */
const SCHEMA = 1;

interface ReadRow {
  /** Version, time, schema, type, actor and data, with spaces between. Only the last can hold one. */
  readonly line: string;
  readonly commandId: string | null;
}

export function toRows(
  matchId: string,
  events: readonly MatchEvent[],
  { actor, commandId }: Cause,
): EventRow[] {
  return events.map(({ version, at, type, ...fields }) => {
    const data = JSON.stringify(fields);
    return { matchId, version, type, schema: SCHEMA, data, actor, commandId, at };
  });
}

function fromRow({ line, commandId }: ReadRow): StoredEvent {
  const head = line.split(' ', 5);
  const [version = '', at, schema, type, actor = ''] = head;
  if (Number(schema) > SCHEMA)
    throw new DamagedLog(`event ${version} was written by a newer release`);
  try {
    const fields: unknown = JSON.parse(line.slice(head.join(' ').length));
    const stamp = { version: Number(version), at: Number(at), type };
    return { event: eventSchema.parse(Object.assign(stamp, fields)), actor, commandId };
  } catch {
    // The parser's own words could quote a layout.
    throw new DamagedLog(`event ${version} cannot be read`);
  }
}

/** In plain SQL and two columns, because most of the time goes on handing each value over. */
export async function readEvents(
  manager: EntityManager,
  matchId: string,
  after: number,
): Promise<StoredEvent[]> {
  const rows = await manager.query<ReadRow[]>(
    `SELECT concat_ws(' ', version, at, schema, type, actor, data) AS line, command_id AS "commandId"
     FROM events WHERE match_id = $1 AND version > $2 ORDER BY version`,
    [matchId, after],
  );
  return rows.map(fromRow);
}

/** The last version of each of these matches. */
export async function readHeads(
  manager: EntityManager,
  matchIds: readonly string[],
): Promise<{ id: string; version: number }[]> {
  if (matchIds.length === 0) return [];
  return manager
    .createQueryBuilder()
    .select('m.id', 'id')
    .addSelect('(SELECT MAX(version) FROM events WHERE match_id = m.id)', 'version')
    .from('matches', 'm')
    .where('m.id IN (:...matchIds)', { matchIds })
    .getRawMany();
}

/** Fails with a duplicate key if somebody else has written any of these versions. */
export async function appendEvents(
  manager: EntityManager,
  matchId: string,
  events: readonly MatchEvent[],
  cause: Cause,
): Promise<void> {
  await manager.insert(EventRow, toRows(matchId, events, cause));
}
