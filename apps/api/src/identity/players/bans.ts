import type { PlayerRecord } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import type { PlayerRow } from './player.entity';

/** The last moment that a `Date` can hold. */
export const FOR_GOOD = 8.64e15;

/** The ban that is in force, if one is. */
export function banOf({ bannedUntil, banReason }: PlayerRow, now: number): PlayerRecord['ban'] {
  if (bannedUntil === null || bannedUntil <= now) return null;
  return { reason: banReason ?? '', until: bannedUntil === FOR_GOOD ? null : bannedUntil };
}

export function checkBan(player: PlayerRow, now: number): Refusal | null {
  const ban = banOf(player, now);
  if (!ban) return null;
  const { reason, until } = ban;
  return until === null ? refuse('banned', { reason }) : refuse('banned.until', { reason, until });
}
