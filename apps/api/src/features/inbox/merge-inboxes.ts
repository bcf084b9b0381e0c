import type { EntityManager } from 'typeorm';
import { hasBlocked } from '../people/blocks';
import { noteChange } from './changes';
import { removeItems, trim } from './delivery';
import { InboxRow } from './inbox.entity';

/** Part of the write in which a guest becomes an account. Where both have word of one thing, the account's stays. */
export async function mergeInboxes(
  manager: EntityManager,
  from: string,
  to: string,
): Promise<void> {
  for (const { id, type, subject } of await manager.findBy(InboxRow, { playerId: from })) {
    // The guest's name is gone, whoever chose it.
    const isNeedless =
      type === 'renamed' || (await manager.existsBy(InboxRow, { playerId: to, type, subject }));
    if (isNeedless) await manager.delete(InboxRow, { id });
  }
  await manager.update(InboxRow, { playerId: from }, { playerId: to });
  await manager.update(InboxRow, { otherId: from }, { otherId: to });
  await manager.delete(InboxRow, { playerId: to, otherId: to });

  const offers = await manager.findBy(InboxRow, [
    { type: 'rematch', playerId: to },
    { type: 'rematch', otherId: to },
  ]);
  for (const { id, playerId, otherId } of offers)
    if (await hasBlocked(manager, playerId, otherId ?? '')) await removeItems(manager, { id });
  await trim(manager, to);
  await noteChange(manager, to);
}
