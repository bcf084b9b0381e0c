import type { PlayerDataKeeper } from '../../../identity/players/player-data';
import { HuntRow } from '../../../play/read-models/hunt.entity';
import { recount } from './hunt-rows';
import { toOwnHunt } from './own-hunts';
import { scheduleClosingSpares } from './spare-hunts';

/** An erased player's rows stay, as their logs do, and name nobody. A hunt's seat keeps a guest from being cleared away. */
export const HUNTS_OF_PLAYERS: PlayerDataKeeper = {
  async merge(manager, from, to) {
    const endedByBoth = await manager.query<{ date: string }[]>(
      `SELECT date FROM hunts WHERE player_id = $1 AND counts
       INTERSECT SELECT date FROM hunts WHERE player_id = $2 AND counts`,
      [from, to],
    );
    await manager.update(HuntRow, { playerId: from }, { playerId: to });
    for (const { date } of endedByBoth) await recount(manager, to, date);
    await scheduleClosingSpares(manager, to);
  },

  async export(manager, playerId) {
    const hunts = await manager.find(HuntRow, { where: { playerId }, order: { date: 'ASC' } });
    return {
      hunts: hunts.map((hunt) => ({ date: hunt.date, ...toOwnHunt(hunt), counts: hunt.counts })),
    };
  },
};
