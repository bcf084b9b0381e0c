import type { Inbox } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { findPlayers } from '../../identity/players/find-players';
import { toPlayer } from '../../identity/players/player.entity';
import { InboxRow } from './inbox.entity';

export async function inboxOf(manager: EntityManager, playerId: string): Promise<Inbox> {
  const rows = await manager.find(InboxRow, { where: { playerId }, order: { at: 'DESC' } });
  const others = await findPlayers(
    manager,
    rows.flatMap(({ otherId }) => otherId ?? []),
  );
  return {
    items: rows.map(({ id, type, at, seen, otherId, details }) => {
      const other = others.get(otherId ?? '');
      return { id, type, at, seen, ...details, ...(other && { player: toPlayer(other) }) };
    }),
  };
}
