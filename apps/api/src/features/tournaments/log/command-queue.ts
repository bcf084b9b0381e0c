import { idSchema, seatSchema, timeSchema } from '@battleship/contracts';
import type { ServerCommand } from '@battleship/tournament';
import { In, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { logFault } from '../../../ground/log';
import { announceAfterCommit } from '../../../ground/storage/after-commit';
import { TaskKind } from '../../../ground/tasks/task-kind';
import { QueuedCommandRow } from './tournament.entity';

/** Moves a tournament on: takes its queue, gives it a `tick` if one is due, and opens its matches. */
export const CONDUCT = new TaskKind('tournament', z.null());

/** So many are decided, and stored, together. */
export const QUEUED_AT_ONCE = 200;

export type QueuedCommand = Exclude<ServerCommand, { type: 'tick' }>;

const reportSchema = z.object({
  pairingId: z.int(),
  result: z.enum(['played', 'forfeit', 'decided']),
  winner: seatSchema.nullable(),
  absent: z.array(seatSchema).readonly(),
  finishedAt: timeSchema,
});

const queuedSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('results'), reports: z.array(reportSchema).readonly() }),
  z.object({ type: z.literal('void'), pairingId: z.int(), voided: z.boolean() }),
  z.object({ type: z.literal('merge'), from: idSchema, to: idSchema }),
  z.object({ type: z.literal(['ban', 'erase']), playerId: idSchema }),
  z.object({ type: z.literal('cancel') }),
]);

/** Part of a write: has a tournament's task run as soon as this is committed. */
export async function wake(manager: EntityManager, id: string): Promise<void> {
  await CONDUCT.schedule(manager, id, { dueAt: 0, data: null });
  announceAfterCommit(manager, 'tournamentWork', null);
}

/**
 * Part of any write: leaves a command for a tournament, which takes it once, in order, and before
 * anything that is asked of it later. A write cannot wait for a tournament, which may be waiting for it.
 */
export async function queueCommand(
  manager: EntityManager,
  tournamentId: string,
  command: QueuedCommand,
): Promise<void> {
  await manager.query('INSERT INTO tournament_queue (tournament_id, command) VALUES ($1, $2)', [
    tournamentId,
    JSON.stringify(command satisfies z.infer<typeof queuedSchema>),
  ]);
  await wake(manager, tournamentId);
}

export interface Queued {
  readonly ids: readonly number[];
  /** With each run of results made into one. */
  readonly commands: readonly QueuedCommand[];
}

/** The oldest. One that cannot be read is left out, or it would hold up all the rest. */
export async function readQueue(manager: EntityManager, tournamentId: string): Promise<Queued> {
  const rows = await manager.query<Pick<QueuedCommandRow, 'id' | 'command'>[]>(
    `SELECT id, command FROM tournament_queue WHERE tournament_id = $1
     ORDER BY id LIMIT ${QUEUED_AT_ONCE}`,
    [tournamentId],
  );
  const commands: QueuedCommand[] = [];
  for (const row of rows) {
    try {
      const [last, next] = [commands.at(-1), queuedSchema.parse(JSON.parse(row.command))];
      if (last?.type === 'results' && next.type === 'results')
        commands.splice(-1, 1, { type: 'results', reports: [...last.reports, ...next.reports] });
      else commands.push(next);
    } catch (error) {
      logFault(`the queue of tournament ${tournamentId}`, error);
    }
  }
  return { ids: rows.map(({ id }) => id), commands };
}

/** Part of a write. Says whether they were all still there, which another server may have prevented. */
export async function takeFromQueue(manager: EntityManager, { ids }: Queued): Promise<boolean> {
  if (ids.length === 0) return true;
  return (await manager.delete(QueuedCommandRow, { id: In(ids) })).affected === ids.length;
}
