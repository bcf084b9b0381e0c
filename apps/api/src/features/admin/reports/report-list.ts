import type { Page, ReportQuery, ReportRecord } from '@battleship/contracts';
import { In, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { pageOf } from '../../../ground/storage/pages';
import { findPlayers } from '../../../identity/players/find-players';
import { ownIdsOf } from '../../../identity/players/owners';
import { toPlayer } from '../../../identity/players/player.entity';
import { ReportRow, WAITING } from '../../reports/report.entity';
import { direction } from '../lists';
import { seesOwnReports } from './impartiality';

/** The match or the note would give the reporter away as surely as their name. */
const WITHHELD = {
  reporter: { id: 'withheld', name: 'Withheld', guest: false },
  matchId: null,
  note: '',
};

export async function reportRecords(
  manager: EntityManager,
  rows: readonly ReportRow[],
  staffId: string,
): Promise<ReportRecord[]> {
  const players = await findPlayers(
    manager,
    rows.flatMap(({ playerId, reporterId }) => [playerId, reporterId]),
  );
  return rows.flatMap(({ id, playerId, reporterId, matchId, reason, note, createdAt, status }) => {
    const [player, reporter] = [players.get(playerId), players.get(reporterId)];
    if (!player || !reporter) return [];
    return [
      {
        id,
        matchId,
        reason,
        note,
        createdAt,
        status,
        player: toPlayer(player),
        reporter: toPlayer(reporter),
        ...([player.id, player.ownerId].includes(staffId) && WITHHELD),
      },
    ];
  });
}

/** The reports that a member of staff may know of. */
export async function reportsFor(
  manager: EntityManager,
  staffId: string,
): Promise<SelectQueryBuilder<ReportRow>> {
  const list = manager.createQueryBuilder(ReportRow, 'r');
  return (await seesOwnReports(manager, staffId))
    ? list
    : list.where('r.playerId NOT IN (:...own)', { own: await ownIdsOf(manager, staffId) });
}

/** Those that wait come oldest first, as a queue. */
export async function listReports(
  manager: EntityManager,
  query: ReportQuery,
  staffId: string,
): Promise<Page<ReportRecord>> {
  const { status, player } = query;
  const order = direction(query, status === 'waiting' ? 'ASC' : 'DESC');
  const list = (await reportsFor(manager, staffId)).orderBy({
    'r.createdAt': order,
    'r.id': order,
  });
  if (status !== 'any') list.andWhere({ status: status === 'waiting' ? In(WAITING) : status });
  if (player) list.andWhere({ playerId: player });
  return pageOf(list, query, (rows) => reportRecords(manager, rows, staffId));
}
