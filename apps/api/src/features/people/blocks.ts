import type { EntityManager } from 'typeorm';
import { BlockRow } from './people.entity';

export function hasBlocked(
  manager: EntityManager,
  playerId: string,
  otherId: string,
): Promise<boolean> {
  return manager.existsBy(BlockRow, { playerId, otherId });
}

/** Those whom a player has blocked, and those who have blocked them. */
export async function keptApartFrom(manager: EntityManager, id: string): Promise<Set<string>> {
  const rows = await manager.findBy(BlockRow, [{ playerId: id }, { otherId: id }]);
  return new Set(rows.map(({ playerId, otherId }) => (playerId === id ? otherId : playerId)));
}

/** Those who have blocked a player. Nothing that the player is sent may show who they are. */
export async function blockersOf(manager: EntityManager, otherId: string): Promise<string[]> {
  return (await manager.findBy(BlockRow, { otherId })).map(({ playerId }) => playerId);
}
