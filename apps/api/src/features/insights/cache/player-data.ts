import { FIGURES_METHOD } from '@battleship/ai';
import { IsNull, type EntityManager } from 'typeorm';
import type { PlayerDataKeeper } from '../../../identity/players/player-data';
import { FiguresRow, WorstShotRow } from '../insights.entity';
import { readDetail } from './detail';
import { countLacking } from './figured-seats';
import { forgetFigures } from './store-figures';

/** Reading a long career's all at once would hold up live play. */
const ROWS_AT_ONCE = 50;

/** Moves go by their numbers, since the download has the logs. */
async function duelsOf(manager: EntityManager, playerId: string): Promise<object[]> {
  const where = { playerId, method: FIGURES_METHOD, skipped: IsNull() };
  const order = { finishedAt: 'ASC', matchId: 'ASC' } as const;
  // The pages go by keys, since older duels may be filled in meanwhile, and would shift an offset.
  const all = await manager.find(FiguresRow, { select: ['matchId', 'seat'], where, order });
  const duels: object[] = [];
  for (let done = 0; done < all.length; done += ROWS_AT_ONCE) {
    const keys = all
      .slice(done, done + ROWS_AT_ONCE)
      .map(({ matchId, seat }) => ({ matchId, seat }));
    const rows = await manager.find(FiguresRow, { where: keys, order });
    for (const { matchId, seat, finishedAt, accuracy, luck, detail } of rows) {
      const { habits, ...phases } = readDetail(detail);
      const costs = habits.map((one) => ({ ...one, moves: one.moves.map(({ move }) => move) }));
      duels.push({ matchId, seat, finishedAt, accuracy, luck, ...phases, habits: costs });
    }
  }
  return duels;
}

/** A guest with figures has seats, and so is never cleared away. */
export const FIGURES_OF_PLAYERS: PlayerDataKeeper = {
  async merge(manager, from, to) {
    for (const table of ['duel_figures', 'worst_shots']) {
      await manager.query(`UPDATE ${table} SET player_id = $1 WHERE player_id = $2`, [to, from]);
      // The seats have been merged already, and a duel between the two has lost its result.
      await manager.query(
        `DELETE FROM ${table} WHERE player_id = $1
         AND match_id IN (SELECT match_id FROM seats WHERE player_id = $1 AND result IS NULL)`,
        [to],
      );
    }
  },

  erase: (manager, playerId) => forgetFigures(manager, { playerId }),

  async export(manager, playerId) {
    const duels = await duelsOf(manager, playerId);
    const shots = await manager.find(WorstShotRow, {
      select: ['matchId', 'version', 'move', 'loss', 'row', 'col'],
      where: { playerId },
      order: { finishedAt: 'ASC', matchId: 'ASC', version: 'ASC' },
    });
    const worstShots = shots.map(({ matchId, move, loss, row, col }) => ({
      matchId,
      move,
      loss,
      square: { row, col },
    }));
    return { insights: { pending: await countLacking(manager, playerId), duels, worstShots } };
  },
};
