import type { HuntResult } from '@battleship/contracts';
import { In, type EntityManager } from 'typeorm';
import { banOf } from '../../../identity/players/bans';
import { toPlayer } from '../../../identity/players/player.entity';
import { HuntRow } from '../../../play/read-models/hunt.entity';
import { ownSeatsOf } from '../../../play/read-models/own-seats';
import { blockersOf } from '../../people/blocks';
import { FollowRow } from '../../people/people.entity';
import { tiedTo } from '../../people/ties';

/**
 * The hunts that were sunk on time by those whom a player follows, best first and then by name. A bot's
 * account can be among them. One who has blocked the follower looks as if they had not hunted.
 */
export async function followedHunts(
  manager: EntityManager,
  followerId: string,
  date: string,
  now: number,
): Promise<HuntResult['followed']> {
  const followed = await tiedTo(manager, FollowRow, followerId);
  if (followed.length === 0) return [];
  const blockers = new Set(await blockersOf(manager, followerId));
  const players = followed
    .filter((row) => !blockers.has(row.id) && !row.hidden && !banOf(row, now))
    .map(toPlayer);
  const sunk = await manager.findBy(HuntRow, {
    playerId: In(players.map(({ id }) => id)),
    date,
    counts: true,
    onTime: true,
    voided: false,
  });
  const hunts = new Map(sunk.map((hunt) => [hunt.playerId, hunt]));
  return players
    .flatMap((player) => {
      const hunt = hunts.get(player.id);
      const isOwn = hunt?.bot === ownSeatsOf(player).bot;
      return isOwn ? [{ ...player, shots: hunt.shots, matchId: hunt.matchId }] : [];
    })
    .sort((a, b) => a.shots - b.shots);
}
