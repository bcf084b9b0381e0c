import { refuse, type Refusal } from '@battleship/engine';
import { MoreThan, type EntityManager } from 'typeorm';
import { CAPACITY } from '../../ground/capacity';
import { DAY_MS } from '../../ground/clock';
import { NOT_SIGNED_IN } from '../../ground/refusals';
import { banOf, checkBan } from '../../identity/players/bans';
import { PlayerRow } from '../../identity/players/player.entity';
import { SessionRow } from '../../identity/sessions/session.entity';
import type { Session } from '../../identity/sessions/sessions.service';

/** A ban or a recovery that came after the request was let in would miss the token that it makes. */
export async function checkStillLetIn(
  manager: EntityManager,
  { id, player }: Session,
  now: number,
): Promise<Refusal | null> {
  if (!(await manager.existsBy(SessionRow, { id, playerId: player.id }))) return NOT_SIGNED_IN;
  return checkBan(await manager.findOneByOrFail(PlayerRow, { id: player.id }), now);
}

/** A banned bot keeps its name and its place, or a new account would be a way round the ban. */
export function checkNotBanned(bot: PlayerRow, now: number): Refusal | null {
  return banOf(bot, now) ? refuse('bot-banned') : null;
}

export async function checkMayMakeAnother(
  manager: EntityManager,
  ownerId: string,
  bots: readonly PlayerRow[],
  now: number,
): Promise<Refusal | null> {
  const { botsOfAccount, newBotsInADay } = CAPACITY;
  if (bots.some((bot) => banOf(bot, now))) return refuse('bot-banned.another');
  if (bots.length >= botsOfAccount) return refuse('too-many-bots', { most: botsOfAccount });
  // One that is deleted leaves a row for good.
  const made = await manager.countBy(PlayerRow, { ownerId, createdAt: MoreThan(now - DAY_MS) });
  return made >= newBotsInADay ? refuse('too-many-requests.bots', { most: newBotsInADay }) : null;
}
