import type { Challengers, Player } from '@battleship/contracts';
import { In, type EntityManager } from 'typeorm';
import { FollowRow, PrivacyRow } from './people.entity';

export async function challengersOf(
  manager: EntityManager,
  playerId: string,
): Promise<Challengers> {
  return (await manager.findOneBy(PrivacyRow, { playerId }))?.challengers ?? 'anyone';
}

function admits(challengers: Challengers, challenger: Player, isFollowed: boolean): boolean {
  switch (challengers) {
    case 'anyone':
      return true;
    case 'accounts':
      return !challenger.guest;
    case 'followed':
      return isFollowed;
    case 'nobody':
      return false;
  }
}

/** Those of these accounts whose setting keeps a challenger out. */
export async function closedTo(
  manager: EntityManager,
  playerIds: readonly string[],
  challenger: Player,
): Promise<Set<string>> {
  const settings = await manager.findBy(PrivacyRow, { playerId: In(playerIds) });
  const choosy = settings.filter(({ challengers }) => challengers === 'followed');
  const follows = await manager.findBy(FollowRow, {
    playerId: In(choosy.map(({ playerId }) => playerId)),
    otherId: challenger.id,
  });
  const followers = new Set(follows.map(({ playerId }) => playerId));
  return new Set(
    settings
      .filter(
        ({ playerId, challengers }) => !admits(challengers, challenger, followers.has(playerId)),
      )
      .map(({ playerId }) => playerId),
  );
}

/** By the account's own setting. It says nothing of blocks, since the challenger is told the answer. */
export async function takesChallengesFrom(
  manager: EntityManager,
  playerId: string,
  challenger: Player,
): Promise<boolean> {
  return (await closedTo(manager, [playerId], challenger)).size === 0;
}
