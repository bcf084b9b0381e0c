import { IsNull, type EntityManager } from 'typeorm';
import { PlayerRow } from './player.entity';

/** The bots that an account has now, oldest first. */
export function botsOf(manager: EntityManager, ownerId: string): Promise<PlayerRow[]> {
  return manager.find(PlayerRow, {
    where: { ownerId, erasedAt: IsNull() },
    order: { createdAt: 'ASC', id: 'ASC' },
  });
}

/** `null` for anybody but a bot. */
export async function ownerOf(
  manager: EntityManager,
  { ownerId }: PlayerRow,
): Promise<PlayerRow | null> {
  return ownerId === null ? null : manager.findOneBy(PlayerRow, { id: ownerId });
}

/** The ids of a player and of their bots: all who go when that player is shut out. */
export async function withBots(manager: EntityManager, playerId: string): Promise<string[]> {
  return [playerId, ...(await botsOf(manager, playerId)).map(({ id }) => id)];
}

/** The same with the bots that they have deleted: all in whose matches they have a stake. */
export async function ownIdsOf(manager: EntityManager, playerId: string): Promise<string[]> {
  const bots = await manager.find(PlayerRow, { select: ['id'], where: { ownerId: playerId } });
  return [playerId, ...bots.map(({ id }) => id)];
}
