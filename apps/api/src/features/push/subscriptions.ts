import { ECDH } from 'node:crypto';
import type { NewPushSubscription } from '@battleship/contracts';
import { randomId, refuse, type Refusal } from '@battleship/engine';
import { Not, type EntityManager } from 'typeorm';
import { CAPACITY } from '../../ground/capacity';
import { NOT_SIGNED_IN } from '../../ground/refusals';
import { secureRandom } from '../../ground/secure-random';
import { checkBan } from '../../identity/players/bans';
import type { PlayerDataKeeper } from '../../identity/players/player-data';
import { PlayerRow } from '../../identity/players/player.entity';
import { SessionRow } from '../../identity/sessions/session.entity';
import { SubscriptionRow } from './push.entity';
import { serviceAt } from './services';

const UNCOMPRESSED = 0x04;

/** RFC 8291, 7 requires this check. */
function isPointOfP256(key: string): boolean {
  const point = Buffer.from(key, 'base64url');
  try {
    ECDH.convertKey(point, 'prime256v1');
  } catch {
    return false;
  }
  return point[0] === UNCOMPRESSED;
}

export function checkSubscription(
  { endpoint, keys }: NewPushSubscription,
  addedHosts: readonly string[],
): Refusal | null {
  if (serviceAt(endpoint, addedHosts) === null) return refuse('unknown-push-service');
  return isPointOfP256(keys.p256dh) ? null : refuse('invalid-input.push-key');
}

/** Part of a write. The oldest make way, since their devices may be long gone, and `kept` never does. */
async function trim(manager: EntityManager, playerId: string, kept: string): Promise<void> {
  const others = await manager.find(SubscriptionRow, {
    where: { playerId, tokenHash: Not(kept) },
    order: { createdAt: 'DESC' },
  });
  for (const { id } of others.slice(CAPACITY.pushDevicesOfPlayer - 1))
    await manager.delete(SubscriptionRow, { id });
}

/** Part of a write. An endpoint is one browser's, so it is taken from any other sign-in that had it. */
export async function subscribe(
  manager: EntityManager,
  wanted: Omit<SubscriptionRow, 'id'>,
): Promise<Refusal | null> {
  const { tokenHash, playerId, endpoint, createdAt } = wanted;
  // A sign-out or a ban may have overtaken the request.
  if (!(await manager.existsBy(SessionRow, { tokenHash }))) return NOT_SIGNED_IN;
  const ban = checkBan(await manager.findOneByOrFail(PlayerRow, { id: playerId }), createdAt);
  if (ban) return ban;
  await manager.delete(SubscriptionRow, { endpoint, tokenHash: Not(tokenHash) });
  // It keeps its id, so that what is waiting for this device goes to its new endpoint.
  const { affected } = await manager.update(SubscriptionRow, { tokenHash }, wanted);
  if (affected === 0)
    await manager.insert(SubscriptionRow, { ...wanted, id: randomId(secureRandom) });
  await trim(manager, playerId, tokenHash);
  return null;
}

const removeAll = (manager: EntityManager, playerId: string): Promise<unknown> =>
  manager.delete(SubscriptionRow, { playerId });

/** Part of a write. */
export function unsubscribe(manager: EntityManager, tokenHash: string): Promise<unknown> {
  return manager.delete(SubscriptionRow, { tokenHash });
}

export const SUBSCRIPTIONS: PlayerDataKeeper = {
  async merge(manager, from, to, tokenHash) {
    const brought = await manager.findOneBy(SubscriptionRow, { playerId: from });
    if (!brought || !(await manager.existsBy(SessionRow, { tokenHash }))) return;
    await unsubscribe(manager, tokenHash);
    await manager.update(SubscriptionRow, { id: brought.id }, { playerId: to, tokenHash });
    await trim(manager, to, tokenHash);
  },
  erase: removeAll,
  shutOut: removeAll,
  leaveDevice: unsubscribe,
  /** Without the keys, with which whoever is handed the file could write to the device. */
  async export(manager, playerId) {
    const sessions = await manager.findBy(SessionRow, { playerId });
    const rows = await manager.find(SubscriptionRow, {
      where: { playerId },
      order: { createdAt: 'ASC' },
    });
    return {
      pushSubscriptions: rows.map(({ tokenHash, endpoint, origin, language, createdAt }) => ({
        sessionId: sessions.find((session) => session.tokenHash === tokenHash)?.id,
        endpoint,
        origin,
        language,
        createdAt,
      })),
    };
  },
};
