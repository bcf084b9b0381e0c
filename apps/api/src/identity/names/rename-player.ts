import { nameKey, type Dossier } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { throwIf } from '../../ground/refusals';
import { PlayerRow } from '../players/player.entity';
import { accountNamed, checkNameIsFree } from './account-names';
import { PastNameRow } from './past-name.entity';

const LONGEST_LIST = 100;

/** Part of a write. It throws `Refused` if the player has an account, and the name is not free. */
export async function renamePlayer(
  manager: EntityManager,
  player: PlayerRow,
  name: string,
  now: number,
  aboutOldName: Partial<PastNameRow> = {},
): Promise<void> {
  if (name === player.name) return;
  const { id, searchKey } = player;
  const isAccount = player.nameKey !== null;
  if (isAccount) throwIf(await checkNameIsFree(manager, name, player, now));
  const old = { playerId: id, name: player.name, searchKey, until: now };
  await manager.insert(PastNameRow, { ...old, ...aboutOldName });
  const named = isAccount ? accountNamed(name) : { name, searchKey: nameKey(name) };
  await manager.update(PlayerRow, { id }, named);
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
