import { randomId } from '@battleship/engine';
import { In, Not, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { CAPACITY } from '../../ground/capacity';
import { secureRandom } from '../../ground/secure-random';
import { noteChange } from './changes';
import { InboxRow, type Details } from './inbox.entity';

export interface Notice extends Details, Pick<InboxRow, 'type' | 'subject' | 'at'> {
  /** The other player whom it is from, or about. */
  readonly otherId?: string;
}

/**
 * A challenge makes way only for another. Word of a name, and a call to a slow match, make way for
 * nothing: there is only one for each name and each open match.
 */
const TRIMMED_APART: readonly FindOptionsWhere<InboxRow>['type'][] = [
  'challenge',
  Not(In(['challenge', 'renamed', 'turn', 'reminder'])),
];

/** Part of the write that has just put an item into an inbox. */
export type DeliveryListener = (
  manager: EntityManager,
  item: Pick<InboxRow, 'id' | 'playerId' | 'type' | 'at'>,
) => Promise<void>;

const listeners = new Set<DeliveryListener>();

/** For a feature that passes items on. It holds for the whole process, so a listener keeps no state. */
export function onDelivery(listener: DeliveryListener): void {
  listeners.add(listener);
}

/** Part of a write: puts an item into a player's inbox, in place of one of its type and subject. */
export async function deliver(
  manager: EntityManager,
  playerId: string,
  { type, subject, at, otherId, ...details }: Notice,
): Promise<void> {
  await manager.delete(InboxRow, { playerId, type, subject });
  const last = await manager.maximum(InboxRow, 'ordinal', { playerId, at });
  const id = randomId(secureRandom);
  await manager.insert(InboxRow, {
    id,
    playerId,
    type,
    subject,
    at,
    ordinal: (last ?? 0) + 1,
    otherId,
    details,
    seen: false,
  });
  await trim(manager, playerId);
  await noteChange(manager, playerId);
  for (const listener of listeners) await listener(manager, { id, playerId, type, at });
}

/** Part of a write: takes what no longer holds out of every inbox. */
export function retract(
  manager: EntityManager,
  type: Notice['type'],
  subject: string,
): Promise<void> {
  return removeItems(manager, { type, subject });
}

/** Part of a write. */
export async function removeItems(
  manager: EntityManager,
  where: FindOptionsWhere<InboxRow>,
): Promise<void> {
  const rows = await manager.find(InboxRow, { select: { id: true, playerId: true }, where });
  if (rows.length > 0) await manager.delete(InboxRow, where);
  for (const playerId of new Set(rows.map((row) => row.playerId)))
    await noteChange(manager, playerId);
}

/** Part of a write: a full inbox loses its oldest items, and those that have been seen before any other. */
export async function trim(manager: EntityManager, playerId: string): Promise<void> {
  for (const type of TRIMMED_APART) {
    const where = { playerId, type };
    const excess = (await manager.countBy(InboxRow, where)) - CAPACITY.inboxItemsOfAKind;
    if (excess <= 0) continue;
    const dropped = await manager.find(InboxRow, {
      where,
      order: { seen: 'DESC', at: 'ASC', ordinal: 'ASC' },
      take: excess,
    });
    await manager.delete(InboxRow, { id: In(dropped.map(({ id }) => id)) });
  }
}
