import type { Terms } from '@battleship/contracts';
import { In, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { announceAfterCommit } from '../../ground/storage/after-commit';
import { TaskKind } from '../../ground/tasks/task-kind';
import { beginningDuels } from '../../play/commands/clocked-duels';
import type { JointProjection } from '../../play/commands/recorder';
import { deliver, retract } from '../inbox/delivery';
import { ChallengeRow, STANDING } from './challenge.entity';

/** The end of a challenge's life, whether or not its sender is there. */
export const EXPIRY = new TaskKind('challenge-expiry', z.null());

/** The endings that are news to a challenge's sender. */
type Answer =
  | { readonly state: 'declined' | 'lapsed' }
  | {
      readonly state: 'accepted';
      readonly takerId: string;
      readonly matchId: string;
      readonly terms: Terms;
    };
type Ending = Answer | { readonly state: 'withdrawn' };

/** Part of a write: has the sender's other devices, and every server's lobby, look again. */
export function announceChange(manager: EntityManager, { senderId, targetId }: ChallengeRow): void {
  announceAfterCommit(manager, 'inbox', { playerId: senderId });
  if (targetId === null) announceAfterCommit(manager, 'lobby', null);
}

/** Part of a write: ends a challenge that stands, and leaves nothing in any inbox. */
export async function end(manager: EntityManager, row: ChallengeRow, how: Ending): Promise<void> {
  await manager.update(ChallengeRow, { id: row.id }, how);
  await EXPIRY.cancel(manager, row.id);
  await retract(manager, 'challenge', row.id);
  announceChange(manager, row);
}

/** The same, but for a notice in its sender's. */
export async function answer(
  manager: EntityManager,
  row: ChallengeRow,
  how: Answer,
  at: number,
): Promise<void> {
  await end(manager, row, how);
  await deliver(manager, row.senderId, {
    type: `challenge-${how.state}`,
    subject: row.id,
    at,
    challengeId: row.id,
    terms: row.terms,
    ...(row.targetId !== null && { otherId: row.targetId }),
    ...(how.state === 'accepted' && {
      otherId: how.takerId,
      matchId: how.matchId,
      terms: how.terms,
    }),
  });
}

/** In the same transaction, so that nobody is taken up just as another duel of theirs begins. */
export const withdrawLiveChallengesOfDuels: JointProjection = async (manager, entries) => {
  const playerIds = beginningDuels(entries);
  if (playerIds.length === 0) return;
  const live = { ...STANDING, live: true, senderId: In(playerIds) };
  for (const row of await manager.findBy(ChallengeRow, live))
    await end(manager, row, { state: 'withdrawn' });
};
