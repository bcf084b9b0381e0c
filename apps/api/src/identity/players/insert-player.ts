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
