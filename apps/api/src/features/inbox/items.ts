import type { Inbox, InboxItem } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { findPlayers } from '../../identity/players/find-players';
import { toPlayer } from '../../identity/players/player.entity';
import { InboxRow } from './inbox.entity';

/** Other players are stored by id, so each is shown under the name that they have today. */
export async function toItems(
  manager: EntityManager,
  rows: readonly InboxRow[],
): Promise<InboxItem[]> {
  const others = await findPlayers(
    manager,
    rows.flatMap(({ otherId }) => otherId ?? []),
  );
  return rows.map(({ id, type, at, seen, otherId, details }) => {
    const other = others.get(otherId ?? '');
    const player = other && {
      ...toPlayer(other),
      ...(other.erasedAt !== null && { former: true }),
    };
    return { id, type, at, seen, ...details, ...(player && { player }) };
  });
}

export async function inboxOf(manager: EntityManager, playerId: string): Promise<Inbox> {
  const rows = await manager.find(InboxRow, {
    where: { playerId },
    order: { at: 'DESC', ordinal: 'DESC' },
  });
  return { items: await toItems(manager, rows) };
}
