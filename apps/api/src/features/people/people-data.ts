import type { EntityManager } from 'typeorm';
import type { PlayerDataKeeper } from '../../identity/players/player-data';
import { MERGED_BLOCKS } from './blocking';
import { BlockRow, FollowRow, PrivacyRow } from './people.entity';
import { challengersOf } from './privacy';
import { MOST_TIES, tiedTo, TIES, type Ties } from './ties';

const AT_ONCE = 200;

const eitherWay = (id: string): { playerId?: string; otherId?: string }[] => [
  { playerId: id },
  { otherId: id },
];

async function forget(manager: EntityManager, ties: Ties, id: string): Promise<void> {
  for (const where of eitherWay(id)) await manager.delete(ties, where);
}

/** Gives the ties that are new. Of the guest's own, the oldest come, for as long as there is room. */
async function moveTies(
  manager: EntityManager,
  ties: Ties,
  from: string,
  to: string,
): Promise<(FollowRow | BlockRow)[]> {
  const guests = await manager.find(ties, { where: eitherWay(from), order: { since: 'ASC' } });
  if (guests.length === 0) return [];
  const accounts = await manager.findBy(ties, eitherWay(to));
  const known = new Set(accounts.map(({ playerId, otherId }) => `${playerId} ${otherId}`));
  const today = (id: string): string => (id === from ? to : id);
  const fresh = guests
    .map(({ playerId, otherId, since }) => ({
      playerId: today(playerId),
      otherId: today(otherId),
      since,
    }))
    .filter(
      ({ playerId, otherId }) => playerId !== otherId && !known.has(`${playerId} ${otherId}`),
    );
  const room = Math.max(0, MOST_TIES - accounts.filter(({ playerId }) => playerId === to).length);
  const moved = [
    ...fresh.filter(({ playerId }) => playerId === to).slice(0, room),
    ...fresh.filter(({ playerId }) => playerId !== to),
  ];
  await forget(manager, ties, from);
  for (let start = 0; start < moved.length; start += AT_ONCE)
    await manager.insert(ties, moved.slice(start, start + AT_ONCE));
  return moved;
}

async function exported(manager: EntityManager, ties: Ties, playerId: string): Promise<object[]> {
  const rows = await manager.findBy(ties, { playerId });
  const since = new Map(rows.map((row) => [row.otherId, row.since]));
  const players = await tiedTo(manager, ties, playerId);
  return players.map(({ id, name }) => ({ id, name, since: since.get(id) }));
}

/**
 * A ban leaves ties alone, since it may be lifted. A download has only the player's own choices, and so
 * not who blocks or follows them.
 */
export const PEOPLE_DATA: PlayerDataKeeper = {
  async merge(manager, from, to) {
    const follows = await moveTies(manager, FollowRow, from, to);
    const blocks = await moveTies(manager, BlockRow, from, to);
    if (follows.length + blocks.length === 0) return;
    await manager.query(
      `DELETE FROM follows WHERE (player_id = $1 OR other_id = $1) AND EXISTS (
         SELECT 1 FROM blocks b WHERE b.player_id = follows.player_id AND b.other_id = follows.other_id)`,
      [to],
    );
    if (blocks.length > 0) await MERGED_BLOCKS.schedule(manager, from, { dueAt: 0, data: blocks });
  },
  async erase(manager, playerId) {
    for (const ties of TIES) await forget(manager, ties, playerId);
    await manager.delete(PrivacyRow, { playerId });
  },
  export: async (manager, playerId) => ({
    follows: await exported(manager, FollowRow, playerId),
    blocks: await exported(manager, BlockRow, playerId),
    challengers: await challengersOf(manager, playerId),
  }),
};
