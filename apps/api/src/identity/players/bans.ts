import type { PlayerRecord } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { botsOf } from './owners';
import { PlayerRow, type StoredBan } from './player.entity';

/** The last moment that a `Date` can hold. */
export const FOR_GOOD = 8.64e15;

export const NO_BAN: StoredBan = { bannedUntil: null, banReason: null };

/** The ban that is in force, if one is. */
export function banOf({ bannedUntil, banReason }: StoredBan, now: number): PlayerRecord['ban'] {
  if (bannedUntil === null || bannedUntil <= now) return null;
  return { reason: banReason ?? '', until: bannedUntil === FOR_GOOD ? null : bannedUntil };
}

export function checkBan(player: StoredBan, now: number): Refusal | null {
  const ban = banOf(player, now);
  if (!ban) return null;
  const { reason, until } = ban;
  return until === null ? refuse('banned', { reason }) : refuse('banned.until', { reason, until });
}

/** A player's ban, leaving out any that a bot has from its owner. */
export function ownBanOf({ ownerId, ownBan, bannedUntil, banReason }: PlayerRow): StoredBan {
  return ownerId === null ? { bannedUntil, banReason } : (ownBan ?? NO_BAN);
}

/**
 * Part of a write: sets or lifts a player's own ban. A bot's row is given the longer of its own and its
 * owner's, so that whatever asks who is banned need not know about owners.
 */
export async function storeBan(
  manager: EntityManager,
  { id, ownerId }: PlayerRow,
  ban: StoredBan,
): Promise<void> {
  await manager.update(PlayerRow, { id }, ownerId === null ? ban : { ownBan: ban });
  const owner = await manager.findOneByOrFail(PlayerRow, { id: ownerId ?? id });
  for (const bot of await botsOf(manager, owner.id)) {
    const [own, owners] = [ownBanOf(bot), ownBanOf(owner)];
    const longer = (own.bannedUntil ?? 0) >= (owners.bannedUntil ?? 0) ? own : owners;
    await manager.update(PlayerRow, { id: bot.id }, longer);
  }
}
