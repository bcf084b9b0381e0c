import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { TaskKind } from '../../ground/tasks/task-kind';
import type { DeliveryListener } from '../inbox/delivery';
import { isPushed } from './message';
import { SubscriptionRow } from './push.entity';

/** Time for a player who has the game open to see an item there. */
const GRACE_MS = 5000;

const pushSchema = z.object({ subscriptionId: z.string(), itemId: z.string(), tries: z.int() });
export type Push = z.infer<typeof pushSchema>;

/** Tells one device of one item, so that no device waits for another, or is told again for its sake. */
export const PUSH_TASK = new TaskKind('push', pushSchema);

const subjectOf = (subscriptionId: string, itemId: string): string => `${subscriptionId} ${itemId}`;

export const schedulePushes: DeliveryListener = async (manager, { id, playerId, type, at }) => {
  if (!isPushed(type)) return;
  for (const { id: subscriptionId } of await manager.findBy(SubscriptionRow, { playerId })) {
    const data = { subscriptionId, itemId: id, tries: 0 };
    await PUSH_TASK.schedule(manager, subjectOf(subscriptionId, id), {
      dueAt: at + GRACE_MS,
      data,
    });
  }
};

/** Part of a write. The player's other devices are still told. */
export async function cancelPush(
  manager: EntityManager,
  tokenHash: string,
  itemId: string,
): Promise<void> {
  const subscription = await manager.findOneBy(SubscriptionRow, { tokenHash });
  if (subscription) await PUSH_TASK.cancel(manager, subjectOf(subscription.id, itemId));
}
