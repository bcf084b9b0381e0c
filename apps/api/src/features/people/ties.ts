import { refuse, type Refusal } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { NO_SUCH_PLAYER, NOT_SIGNED_IN, Refused } from '../../ground/refusals';
import { findPlayer } from '../../identity/players/find-players';
import { PlayerRow } from '../../identity/players/player.entity';
import { hasBlocked } from './blocks';
import { BlockRow, FollowRow } from './people.entity';

/** A tie is one player's follow or block of another. */
export type Ties = typeof FollowRow | typeof BlockRow;

export const TIES: readonly Ties[] = [FollowRow, BlockRow];

/** Of each kind, for one player. */
export const MOST_TIES = 1000;

/** Under the id that they have today, or else it throws a refusal. */
export async function existingPlayer(manager: EntityManager, id: string): Promise<PlayerRow> {
  const player = await findPlayer(manager, id);
  if (!player) throw new Refused(NO_SUCH_PLAYER);
  return player;
}

/** Whom a write is for. The caller may have been merged or erased while it waited for its turn. */
export async function presentCaller(manager: EntityManager, id: string): Promise<PlayerRow> {
  const player = await findPlayer(manager, id);
  if (!player) throw new Refused(NOT_SIGNED_IN);
  return player;
}

/** Returns whether the tie now stands, which it does not if the player has no room for another. */
async function tie(
  manager: EntityManager,
  ties: Ties,
  { playerId, otherId, since }: FollowRow | BlockRow,
): Promise<boolean> {
  if (await manager.existsBy(ties, { playerId, otherId })) return true;
  if ((await manager.countBy(ties, { playerId })) >= MOST_TIES) return false;
  await manager.insert(ties, { playerId, otherId, since });
  return true;
}

export async function follow(
  manager: EntityManager,
  playerId: string,
  other: PlayerRow,
  since: number,
): Promise<Refusal | null> {
  if (other.id === playerId) return refuse('cannot-follow.self');
  if (other.nameKey === null) return refuse('cannot-follow.guest');
  if (await hasBlocked(manager, playerId, other.id)) return refuse('cannot-follow.blocked');
  const stands = await tie(manager, FollowRow, { playerId, otherId: other.id, since });
  return stands ? null : refuse('too-many-follows', { most: MOST_TIES });
}

/** It ends the blocker's follow. The other's stays, since its end would tell them. */
export async function block(manager: EntityManager, row: BlockRow): Promise<Refusal | null> {
  const { playerId, otherId } = row;
  if (otherId === playerId) return refuse('cannot-block');
  if (!(await tie(manager, BlockRow, row))) return refuse('too-many-blocks', { most: MOST_TIES });
  await manager.delete(FollowRow, { playerId, otherId });
  return null;
}

/** Ending a tie that does not stand, even with somebody who never was, does no harm. */
export async function untie(
  manager: EntityManager,
  ties: Ties,
  callerId: string,
  otherId: string,
): Promise<void> {
  const { id: playerId } = await presentCaller(manager, callerId);
  const other = await findPlayer(manager, otherId);
  await manager.delete(ties, { playerId, otherId: other?.id ?? otherId });
}

/** Those whom a player follows, or blocks, by name. */
export async function tiedTo(
  manager: EntityManager,
  ties: Ties,
  playerId: string,
): Promise<PlayerRow[]> {
  const players = await manager
    .createQueryBuilder(PlayerRow, 'p')
    .innerJoin(ties, 't', 't.otherId = p.id')
    .where('t.playerId = :playerId', { playerId })
    .getMany();
  // The two databases would not agree on an order.
  return players.sort((a, b) => a.searchKey.localeCompare(b.searchKey, 'en'));
}
