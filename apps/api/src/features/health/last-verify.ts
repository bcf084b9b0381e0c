import type { LastVerify } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import type { Database } from '../../ground/storage/database';
import { LastVerifyRow } from './health.entity';

export async function noteVerify(database: Database, outcome: LastVerify): Promise<void> {
  await database.write((manager) => manager.upsert(LastVerifyRow, { id: 1, ...outcome }, ['id']));
}

export async function readLastVerify(manager: EntityManager): Promise<LastVerify | null> {
  const row = await manager.findOneBy(LastVerifyRow, { id: 1 });
  return row && { at: row.at, repair: row.repair, faults: row.faults };
}
