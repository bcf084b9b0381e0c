import { eventSchema } from '@battleship/contracts';
import type { MatchEvent, Seat } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { logFault } from '../../ground/log';
import { EventRow } from '../../ground/storage/event.entity';
import { DamagedLog, type Cause, type StoredEvent } from './stored-log';

/** Raise this when an event's shape changes, and upgrade the older shapes in `fromRow`. */
const SCHEMA = 1;

/** PostgreSQL's driver hands a time over as text. */
type EventColumns = Pick<EventRow, 'version' | 'schema' | 'type' | 'data'> & {
  readonly at: number | string;
};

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

export function fromRow({ version, at, schema, type, data }: EventColumns): MatchEvent {
  if (schema > SCHEMA) throw new DamagedLog(`event ${version} was written by a newer release`);
  try {
    const fields: unknown = JSON.parse(data);
    return eventSchema.parse(Object.assign({ version, at: Number(at), type }, fields));
  } catch {
    // The parser's own words could quote a layout.
    throw new DamagedLog(`event ${version} cannot be read`);
  }
}

/** In plain SQL, since making an entity of each row would take most of the time. */
export async function readEvents(
  manager: EntityManager,
  matchId: string,
  after: number,
): Promise<StoredEvent[]> {
  const rows = await manager.query<(EventColumns & Cause)[]>(
    `SELECT version, at, schema, type, data, actor, command_id AS "commandId"
     FROM events WHERE match_id = $1 AND version > $2 ORDER BY version`,
    [matchId, after],
  );
  return rows.map((row) => ({ event: fromRow(row), actor: row.actor, commandId: row.commandId }));
}

/** Who was last given the turn in each of these matches. A damaged log is left out, and spoils no list. */
export async function readSeatsToMove(
  manager: EntityManager,
  matchIds: readonly string[],
): Promise<Map<string, Seat>> {
  const seats = new Map<string, Seat>();
  if (matchIds.length === 0) return seats;
  const turns = await manager
    .createQueryBuilder(EventRow, 'e')
    .where(
      `(e.matchId, e.version) IN (SELECT m.id, (SELECT version FROM events
        WHERE match_id = m.id AND type = 'TurnStarted' ORDER BY version DESC LIMIT 1)
        FROM matches m WHERE m.id IN (:...matchIds))`,
      { matchIds },
    )
    .getMany();
  for (const row of turns) {
    try {
      const turn = fromRow(row);
      if (turn.type === 'TurnStarted') seats.set(row.matchId, turn.seat);
    } catch (error) {
      logFault(`match ${row.matchId}`, error);
    }
  }
  return seats;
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
