import { IsNull, Not, type EntityManager } from 'typeorm';
import { announceAfterCommit } from '../../ground/storage/after-commit';
import { findPlayer } from '../../identity/players/find-players';
import { retract } from '../inbox/delivery';
import { hasBlocked } from '../people/blocks';
import { ChallengeRow, STANDING } from './challenge.entity';
import { end } from './endings';

export async function areKeptApart(
  manager: EntityManager,
  one: string,
  other: string,
): Promise<boolean> {
  return (await hasBlocked(manager, one, other)) || hasBlocked(manager, other, one);
}

/** A bot of their own is no way round a block. */
export async function blocksChallengesFrom(
  manager: EntityManager,
  targetId: string,
  senderId: string,
): Promise<boolean> {
  if (await hasBlocked(manager, targetId, senderId)) return true;
  const ownerId = (await findPlayer(manager, senderId))?.ownerId ?? null;
  return ownerId !== null && hasBlocked(manager, targetId, ownerId);
}

/**
 * Part of a write that has added to a player's blocks, or to their challenges. One to somebody whom
 * its sender blocks is withdrawn. One from somebody whom its target blocks is hidden, and stays so.
 */
export async function applyBlocks(manager: EntityManager, playerId: string): Promise<void> {
  const rows = await manager.findBy(ChallengeRow, [
    { ...STANDING, senderId: playerId, targetId: Not(IsNull()) },
    { ...STANDING, targetId: playerId },
  ]);
  for (const row of rows) {
    const { id, senderId, targetId, hidden } = row;
    if (targetId === null) continue;
    if (senderId === targetId || (await hasBlocked(manager, senderId, targetId))) {
      await end(manager, row, { state: 'withdrawn' });
    } else if (!hidden && (await blocksChallengesFrom(manager, targetId, senderId))) {
      await manager.update(ChallengeRow, { id }, { hidden: true });
      await retract(manager, 'challenge', id);
    }
  }
  announceAfterCommit(manager, 'lobby', null);
}
