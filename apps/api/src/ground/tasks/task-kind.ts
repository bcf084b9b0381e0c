import { randomId } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import type { z } from 'zod';
import { secureRandom } from '../secure-random';
import { TaskRow } from './task.entity';

export interface Appointment<Data> {
  readonly dueAt: number;
  readonly data: Data;
}

/** One kind of stored work. Its name is stored with each task, so it never changes. */
export class TaskKind<Data> {
  constructor(
    readonly name: string,
    readonly schema: z.ZodType<Data>,
  ) {}

  /** Part of a write. It replaces any task of this kind about the same subject. */
  schedule(manager: EntityManager, subject: string, appointment: Appointment<Data>): Promise<void> {
    return this.scheduleAll(manager, new Map([[subject, appointment]]));
  }

  /** The same for several subjects, in one statement. */
  async scheduleAll(
    manager: EntityManager,
    appointments: ReadonlyMap<string, Appointment<Data>>,
  ): Promise<void> {
    const rows = [...appointments].map(([subject, appointment]) => ({
      kind: this.name,
      subject,
      ...columnsOf(appointment),
    }));
    if (rows.length > 0) await manager.upsert(TaskRow, rows, ['kind', 'subject']);
  }

  /** Part of a write. */
  async cancel(manager: EntityManager, subject: string): Promise<void> {
    await manager.delete(TaskRow, { kind: this.name, subject });
  }

  async scheduled(manager: EntityManager): Promise<{ subject: string; data: Data }[]> {
    const rows = await manager.findBy(TaskRow, { kind: this.name });
    return rows.map(({ subject, data }) => ({
      subject,
      data: this.schema.parse(JSON.parse(data)),
    }));
  }

  isScheduled(manager: EntityManager, subject: string): Promise<boolean> {
    return manager.existsBy(TaskRow, { kind: this.name, subject });
  }
}

export function columnsOf({
  dueAt,
  data,
}: Appointment<unknown>): Omit<TaskRow, 'kind' | 'subject'> {
  return { dueAt, data: JSON.stringify(data), revision: randomId(secureRandom), failures: 0 };
}
