import { randomId } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { secureRandom } from '../../ground/secure-random';
import { announceAfterCommit } from '../../ground/storage/after-commit';
import { InboxRow, type Details } from './inbox.entity';

export interface Notice extends Details, Pick<InboxRow, 'type' | 'subject' | 'at'> {
  /** The other player whom it is from, or about. */
  readonly otherId?: string;
}

/** Part of a write: puts an item into a player's inbox, in place of one of its type and subject. */
export async function deliver(
  manager: EntityManager,
  playerId: string,
  { type, subject, at, otherId, ...details }: Notice,
): Promise<void> {
  await manager.delete(InboxRow, { playerId, type, subject });
  const id = randomId(secureRandom);
  await manager.insert(InboxRow, {
    id,
    playerId,
    type,
    subject,
    at,
    otherId,
    details,
    seen: false,
  });
  announceAfterCommit(manager, 'inbox', { playerId });
}

/** Part of a write: takes what no longer holds out of every inbox. */
export async function retract(
  manager: EntityManager,
  type: Notice['type'],
  subject: string,
): Promise<void> {
  for (const { id, playerId } of await manager.findBy(InboxRow, { type, subject })) {
    await manager.delete(InboxRow, { id });
    announceAfterCommit(manager, 'inbox', { playerId });
  }
}
