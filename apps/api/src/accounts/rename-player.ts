import { nameKey, type Dossier } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { PastNameRow } from './past-name.entity';
import { PlayerRow } from './player.entity';

const LONGEST_LIST = 100;

/** Fails with a duplicate key if the player has an account, and so has somebody else by that name. */
export async function renamePlayer(
  manager: EntityManager,
  player: PlayerRow,
  name: string,
  now: number,
): Promise<void> {
  if (name === player.name) return;
  const { id, searchKey } = player;
  const key = nameKey(name);
  await manager.insert(PastNameRow, { playerId: id, name: player.name, searchKey, until: now });
  await manager.update(PlayerRow, { id }, { name, searchKey: key, nameKey: player.nameKey && key });
}

/** The latest first. */
export async function pastNamesOf(
  manager: EntityManager,
  playerId: string,
): Promise<Dossier['pastNames']> {
  const rows = await manager.find(PastNameRow, {
    where: { playerId },
    order: { id: 'DESC' },
    take: LONGEST_LIST,
  });
  return rows.map(({ name, until }) => ({ name, until }));
}
