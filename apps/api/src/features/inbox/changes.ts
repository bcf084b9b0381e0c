import type { EntityManager } from 'typeorm';
import { announceAfterCommit } from '../../ground/storage/after-commit';

/**
 * Part of a write: has a player's devices read their inbox again. Servers that share PostgreSQL also
 * list the change there, in case their note is lost. Such writes take one lock, so ids rise in the
 * order of their commits.
 */
export async function noteChange(manager: EntityManager, playerId: string): Promise<void> {
  const [listed] =
    manager.connection.options.type === 'postgres'
      ? await manager.query<{ id: string }[]>(
          'INSERT INTO inbox_changes (player_id) VALUES ($1) RETURNING id',
          [playerId],
        )
      : [];
  announceAfterCommit(manager, 'inbox', { playerId, change: listed && Number(listed.id) });
}

export async function lastChange(manager: EntityManager): Promise<number> {
  const [last] = await manager.query<{ id: string | null }[]>(
    'SELECT MAX(id) AS id FROM inbox_changes',
  );
  return Number(last?.id ?? 0);
}

/** Oldest first. */
export async function changesAfter(
  manager: EntityManager,
  change: number,
): Promise<{ change: number; playerId: string }[]> {
  const rows = await manager.query<{ id: string; player_id: string }[]>(
    'SELECT id, player_id FROM inbox_changes WHERE id > $1 ORDER BY id',
    [change],
  );
  return rows.map(({ id, player_id: playerId }) => ({ change: Number(id), playerId }));
}

/** Part of a write. Every server that is running has long since read them. */
export async function forgetOldChanges(manager: EntityManager): Promise<void> {
  await manager.query("DELETE FROM inbox_changes WHERE at < now() - interval '10 minutes'");
}
