import { FIGURES_METHOD } from '@battleship/ai';
import { IsNull } from 'typeorm';
import type { PlayerDataKeeper } from '../../../identity/players/player-data';
import { FiguresRow, WorstShotRow } from '../insights.entity';
import { readDetail } from './detail';
import { countLacking } from './figured-seats';
import { forgetFigures } from './store-figures';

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

  /** Moves go by their numbers, since the download has the logs. */
  async export(manager, playerId) {
    const rows = await manager.find(FiguresRow, {
      where: { playerId, method: FIGURES_METHOD, skipped: IsNull() },
      order: { finishedAt: 'ASC', matchId: 'ASC' },
    });
    const shots = await manager.find(WorstShotRow, {
      select: ['matchId', 'version', 'move', 'loss', 'row', 'col'],
      where: { playerId },
      order: { finishedAt: 'ASC', matchId: 'ASC', version: 'ASC' },
    });
    const duels = rows.map(({ matchId, seat, finishedAt, accuracy, luck, detail }) => {
      const { habits, ...phases } = readDetail(detail);
      const costs = habits.map((one) => ({ ...one, moves: one.moves.map(({ move }) => move) }));
      return { matchId, seat, finishedAt, accuracy, luck, ...phases, habits: costs };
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
