import type { EntityManager } from 'typeorm';
import type { PlayerDataKeeper } from '../../identity/players/player-data';
import { applyBlocks } from './blocking';
import { ChallengeRow, STANDING } from './challenge.entity';
import { end } from './endings';

/** Nobody is told why. */
async function endAllOf(manager: EntityManager, playerId: string): Promise<void> {
  for (const row of await manager.findBy(ChallengeRow, { ...STANDING, senderId: playerId }))
    await end(manager, row, { state: 'withdrawn' });
  for (const row of await manager.findBy(ChallengeRow, { ...STANDING, targetId: playerId }))
    await end(manager, row, { state: 'lapsed' });
}

export const CHALLENGE_DATA: PlayerDataKeeper = {
  /** A guest is never a target. */
  async merge(manager, from, to) {
    await manager.update(ChallengeRow, { senderId: from }, { senderId: to });
    await manager.update(ChallengeRow, { takerId: from }, { takerId: to });
    await applyBlocks(manager, to);
  },
  shutOut: endAllOf,
  async erase(manager, playerId) {
    await endAllOf(manager, playerId);
    for (const column of ['senderId', 'targetId', 'takerId'])
      await manager.delete(ChallengeRow, { [column]: playerId });
  },
  /** Without `hidden`, which would tell a sender that they are blocked. */
  async export(manager, playerId) {
    const rows = await manager.find(ChallengeRow, {
      where: [{ senderId: playerId }, { targetId: playerId, hidden: false }, { takerId: playerId }],
      order: { createdAt: 'ASC' },
    });
    const challenges = rows.map((row) => {
      const { id, senderId, targetId, takerId, terms, state, createdAt, matchId } = row;
      return { id, senderId, targetId, takerId, terms, state, createdAt, matchId };
    });
    return { challenges };
  },
  traces: [['challenges', 'sender_id']],
};
