import type { Challengers, Player } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { FollowRow, PrivacyRow } from './people.entity';

export async function challengersOf(
  manager: EntityManager,
  playerId: string,
): Promise<Challengers> {
  return (await manager.findOneBy(PrivacyRow, { playerId }))?.challengers ?? 'anyone';
}

/** By the account's own setting. It says nothing of blocks, since the challenger is told the answer. */
export async function takesChallengesFrom(
  manager: EntityManager,
  playerId: string,
  challenger: Player,
): Promise<boolean> {
  switch (await challengersOf(manager, playerId)) {
    case 'anyone':
      return true;
    case 'accounts':
      return !challenger.guest;
    case 'followed':
      return manager.existsBy(FollowRow, { playerId, otherId: challenger.id });
    case 'nobody':
      return false;
  }
}
