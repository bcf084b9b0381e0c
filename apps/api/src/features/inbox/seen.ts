import { In, Not, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { noteNameIsKnown } from '../../identity/names/forced-names';
import { noteChange } from './changes';
import { removeItems } from './delivery';
import { InboxRow } from './inbox.entity';

/** Part of a write. Seeing that staff have renamed them starts the last days of a player's old name. */
export async function markSeen(
  manager: EntityManager,
  playerId: string,
  which: FindOptionsWhere<InboxRow>,
  now: number,
): Promise<void> {
  const where = { ...which, playerId, seen: false };
  const rows = await manager.findBy(InboxRow, where);
  if (rows.length === 0) return;
  await manager.update(InboxRow, where, { seen: true });
  for (const { type, subject } of rows)
    if (type === 'renamed') await noteNameIsKnown(manager, subject, now);
  await noteChange(manager, playerId);
}

/** Part of a write. A challenge stays until it is answered, since its sender is waiting. */
export async function clear(
  manager: EntityManager,
  playerId: string,
  ids: readonly string[],
  now: number,
): Promise<void> {
  await markSeen(manager, playerId, { id: In(ids) }, now);
  await removeItems(manager, { playerId, id: In(ids), type: Not('challenge') });
}
