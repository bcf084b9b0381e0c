import { nameKey } from '@battleship/contracts';
import { randomId } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { secureRandom } from '../../ground/secure-random';
import { PlayerRow } from './player.entity';

/** Part of a write. It gives the new player's id. */
export async function insertPlayer(
  manager: EntityManager,
  fields: Pick<PlayerRow, 'name'> & Partial<PlayerRow>,
  now: number,
): Promise<string> {
  const id = randomId(secureRandom);
  await manager.insert(PlayerRow, {
    ...fields,
    id,
    createdAt: now,
    lastSeenAt: now,
    searchKey: nameKey(fields.name),
    role: 'player',
    hidden: false,
  });
  return id;
}

export type NewAccountRow = Pick<
  PlayerRow,
  'id' | 'name' | 'searchKey' | 'nameKey' | 'lookKey' | 'lowerLookKey' | 'passwordHash'
>;

/** TypeORM's time to build a statement grows faster than its rows do. */
const ROWS_IN_A_STATEMENT = 100;

/** The same for many accounts, whose ids are chosen already. */
export async function insertAccounts(
  manager: EntityManager,
  accounts: readonly NewAccountRow[],
  now: number,
): Promise<void> {
  const fresh = { createdAt: now, lastSeenAt: now, role: 'player', hidden: false } as const;
  for (let from = 0; from < accounts.length; from += ROWS_IN_A_STATEMENT) {
    const rows = accounts.slice(from, from + ROWS_IN_A_STATEMENT);
    await manager.insert(
      PlayerRow,
      rows.map((account) => ({ ...account, ...fresh })),
    );
  }
}
