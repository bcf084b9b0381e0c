import { nameKey, type Me } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import { IsNull, MoreThan, Not, type EntityManager } from 'typeorm';
import { DAY_MS } from '../../ground/clock';
import { FOR_GOOD } from '../players/bans';
import type { PlayerRow } from '../players/player.entity';
import { lookKeysOf } from './alike-names';
import { PastNameRow } from './past-name.entity';
import { renamePlayer } from './rename-player';

/** How long an old name still signs in once its player has been told, for what their devices remember. */
const HELD_AFTER_TELLING_MS = 30 * DAY_MS;

/** Staff rename a player, who is to be told. An account's old name is held for it meanwhile. */
export async function forceName(
  manager: EntityManager,
  player: PlayerRow,
  name: string,
  now: number,
): Promise<void> {
  // Staff may give a name that they took from a squatter to its rightful owner.
  const held = { searchKey: nameKey(name), playerId: Not(player.id) };
  await manager.update(PastNameRow, held, { heldUntil: null });
  const hold = player.nameKey !== null && { heldUntil: FOR_GOOD, ...lookKeysOf(player.name) };
  await renamePlayer(manager, player, name, now, { forcedName: name, ...hold });
  const playerId = player.id;
  await manager.update(PastNameRow, { playerId, forcedName: Not(IsNull()) }, { forcedName: name });
  // Giving a name back undoes its taking.
  await manager.update(PastNameRow, { playerId, searchKey: nameKey(name) }, { heldUntil: null });
  await manager.update(PastNameRow, { playerId, name }, { forcedName: null });
}

/** What to tell a player whom staff have renamed: the name that they last knew. */
export async function newsOfName(
  manager: EntityManager,
  { id, name }: Pick<PlayerRow, 'id' | 'name'>,
): Promise<Pick<Me, 'renamedFrom'>> {
  const row = await manager.findOne(PastNameRow, {
    where: { playerId: id, forcedName: name },
    order: { id: 'ASC' },
  });
  return row ? { renamedFrom: row.name } : {};
}

/** The player knows that this is their name, because they were shown it or chose it. */
export async function noteNameIsKnown(
  manager: EntityManager,
  playerId: string,
  now: number,
): Promise<void> {
  await manager.update(PastNameRow, { playerId }, { forcedName: null });
  const heldUntil = now + HELD_AFTER_TELLING_MS;
  await manager.update(PastNameRow, { playerId, heldUntil: FOR_GOOD }, { heldUntil });
}

export async function checkNotTakenAway(
  manager: EntityManager,
  playerId: string,
  name: string,
  now: number,
): Promise<Refusal | null> {
  const held = { playerId, searchKey: nameKey(name), heldUntil: MoreThan(now) };
  return (await manager.existsBy(PastNameRow, held)) ? refuse('name-refused.by-staff') : null;
}
