import type { TournamentEvent } from '@battleship/tournament';
import type { EntityManager } from 'typeorm';
import { DamagedLog } from '../../../play/log/stored-log';
import { parseFact, type ReadableFact } from './event-schema';
import { TournamentEventRow } from './tournament.entity';

/** Raise this when an event's shape changes, and upgrade the older shapes in `fromRow`. */
const SCHEMA = 1;

/** A long log is read and written in pieces, so that none of them holds the event loop. */
const ROWS_AT_ONCE = 200;

/** PostgreSQL's driver hands a time over as text. */
type EventColumns = Pick<TournamentEventRow, 'version' | 'schema' | 'type' | 'data'> & {
  readonly at: number | string;
};

export function* inPieces<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE)
    yield rows.slice(from, from + ROWS_AT_ONCE);
}

function fromRow({ version, at, schema, type, data }: EventColumns, due: number): TournamentEvent {
  if (version !== due) throw new DamagedLog(`event ${due} is missing`);
  if (schema > SCHEMA) throw new DamagedLog(`event ${version} was written by a newer release`);
  try {
    return { ...parseFact(type, JSON.parse(data)), version, at: Number(at) };
  } catch {
    throw new DamagedLog(`event ${version} cannot be read`);
  }
}

/** The events past a version. It throws `DamagedLog` if one is missing, or cannot be read. */
export async function readTournamentEvents(
  manager: EntityManager,
  id: string,
  after = 0,
): Promise<TournamentEvent[]> {
  const events: TournamentEvent[] = [];
  for (;;) {
    const rows = await manager.query<EventColumns[]>(
      `SELECT version, at, schema, type, data FROM tournament_events
       WHERE tournament_id = $1 AND version > $2 ORDER BY version LIMIT ${ROWS_AT_ONCE}`,
      [id, after + events.length],
    );
    for (const row of rows) events.push(fromRow(row, after + events.length + 1));
    if (rows.length < ROWS_AT_ONCE) return events;
  }
}

export async function hasEventsAfter(
  manager: EntityManager,
  id: string,
  version: number,
): Promise<boolean> {
  const later = await manager.query<unknown[]>(
    'SELECT 1 FROM tournament_events WHERE tournament_id = $1 AND version > $2 LIMIT 1',
    [id, version],
  );
  return later.length > 0;
}

/** Part of a write. It fails with a duplicate key if somebody else has written any of these versions. */
export async function appendTournamentEvents(
  manager: EntityManager,
  tournamentId: string,
  events: readonly (ReadableFact & Pick<TournamentEvent, 'version' | 'at'>)[],
  actor: string,
): Promise<void> {
  const rows = events.map(({ version, at, type, ...fields }) => {
    const data = JSON.stringify(fields);
    return { tournamentId, version, type, schema: SCHEMA, data, actor, at };
  });
  for (const piece of inPieces(rows)) await manager.insert(TournamentEventRow, piece);
}
