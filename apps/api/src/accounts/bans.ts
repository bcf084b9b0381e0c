import type { PlayerRecord } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import type { PlayerRow } from './player.entity';

/** The last moment that a `Date` can hold. */
export const FOR_GOOD = 8.64e15;

const MOMENT = new Intl.DateTimeFormat('en-GB', {
  dateStyle: 'long',
  timeStyle: 'short',
  timeZone: 'UTC',
});

/** The ban that is in force, if one is. */
export function banOf({ bannedUntil, banReason }: PlayerRow, now: number): PlayerRecord['ban'] {
  if (bannedUntil === null || bannedUntil <= now) return null;
  return { reason: banReason ?? '', until: bannedUntil === FOR_GOOD ? null : bannedUntil };
}

export function checkBan(player: PlayerRow, now: number): Refusal | null {
  const ban = banOf(player, now);
  if (!ban) return null;
  const term = ban.until === null ? 'for good' : `until ${MOMENT.format(ban.until)} UTC`;
  return refuse('banned', `You are banned ${term}. The reason given: ${ban.reason}`);
}
