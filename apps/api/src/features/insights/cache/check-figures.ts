import { FIGURES_METHOD } from '@battleship/ai';
import type { EntityManager } from 'typeorm';
import { readLog } from '../../../play/log/read-log';
import { difference, type ReadModelCheck } from '../../../play/read-models/read-model-check';
import { FiguresRow, WorstShotRow } from '../insights.entity';
import { queueFigures } from './due-figures';
import { figuredSeatsOf } from './figured-seats';
import { checksumOf, forgetFigures } from './store-figures';

/** A row that is missing, or of another method, is no fault: it is still to be worked out. */
async function faultIn(manager: EntityManager, matchId: string): Promise<string | null> {
  const seats = await figuredSeatsOf(manager, matchId);
  const rows = await manager.findBy(FiguresRow, { matchId });
  const shots = await manager.findBy(WorstShotRow, { matchId });
  if (shots.some((shot) => !rows.some(({ seat }) => seat === shot.seat)))
    return 'worst_shots has rows for a seat with no figures';
  for (const row of rows) {
    const due = seats.find(({ seat }) => seat === row.seat);
    if (!due) return `duel_figures has a row for seat ${row.seat}, which should have none`;
    const own = shots.filter(({ seat }) => seat === row.seat);
    const whose = own.map(() => ({ playerId: due.playerId, finishedAt: due.finishedAt }));
    const fault = difference('duel_figures', [row], [due]) ?? difference('worst_shots', own, whose);
    if (fault) return fault;
    if (row.method !== FIGURES_METHOD) continue;
    if (row.checksum !== checksumOf(row, own))
      return `the figures of seat ${row.seat} are not those that were worked out`;
    if (row.skipped === 'damaged' && (await readLog(manager, matchId)))
      return 'its figures were skipped, but its log can now be read';
  }
  return null;
}

/**
 * Compares figures with the seats, which have been compared with the logs by now. A repair leaves the
 * work to the server's thread, since doing it inside the write would hold up every live match.
 */
export const FIGURES_CHECK: ReadModelCheck = {
  what: 'figures',
  ids: 'SELECT match_id AS id FROM duel_figures UNION SELECT match_id FROM worst_shots',
  async check(manager, matchId) {
    const fault = await faultIn(manager, matchId);
    const mend = async (): Promise<void> => {
      await forgetFigures(manager, { matchId });
      await queueFigures(manager, [matchId], 0);
    };
    return fault === null ? null : { text: `Match ${matchId}: ${fault}`, mend };
  },
};
