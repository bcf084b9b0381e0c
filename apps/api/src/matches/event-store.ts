import { eventSchema } from '@battleship/contracts';
import { MoreThan, type EntityManager } from 'typeorm';
import { EventRow } from './event.entity';
import type { StoredEvent } from './stored-log';

/** Raise this when an event's shape changes, and upgrade the older shapes in `fromRow`. */
const SCHEMA = 1;

function toRow(matchId: string, { event, actor, commandId }: StoredEvent): EventRow {
  const { version, at, type, ...data } = event;
  return {
    matchId,
    version,
    type,
    schema: SCHEMA,
    data: JSON.stringify(data),
    actor,
    commandId,
    at,
  };
}

function fromRow({ version, at, type, schema, data, actor, commandId }: EventRow): StoredEvent {
  if (schema > SCHEMA) throw new Error(`Event ${version} was written by a newer release.`);
  const event = eventSchema.parse({ ...JSON.parse(data), version, at, type });
  return { event, actor, commandId };
}

export async function readEvents(
  manager: EntityManager,
  matchId: string,
  after: number,
): Promise<StoredEvent[]> {
  const where = { matchId, version: MoreThan(after) };
  return (await manager.find(EventRow, { where, order: { version: 'ASC' } })).map(fromRow);
}

/** Fails with a duplicate key if somebody else has written any of these versions. */
export async function appendEvents(
  manager: EntityManager,
  matchId: string,
  events: readonly StoredEvent[],
): Promise<void> {
  await manager.insert(
    EventRow,
    events.map((event) => toRow(matchId, event)),
  );
}
