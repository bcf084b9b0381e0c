import type { Page, ReportQuery, ReportRecord } from '@battleship/contracts';
import { In, type EntityManager } from 'typeorm';
import { findPlayers } from '../../accounts/find-players';
import { toPlayer } from '../../accounts/player.entity';
import { ReportRow, WAITING } from '../../reports/report.entity';
import { direction, pageOf } from '../lists';

export async function reportRecords(
  manager: EntityManager,
  rows: readonly ReportRow[],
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
      },
    ];
  });
}

/** Those that wait come oldest first, as a queue. */
export function listReports(
  manager: EntityManager,
  query: ReportQuery,
): Promise<Page<ReportRecord>> {
  const { status, player } = query;
  const order = direction(query, status === 'waiting' ? 'ASC' : 'DESC');
  const list = manager
    .createQueryBuilder(ReportRow, 'r')
    .orderBy({ 'r.createdAt': order, 'r.id': order });
  if (status !== 'any') list.andWhere({ status: status === 'waiting' ? In(WAITING) : status });
  if (player) list.andWhere({ playerId: player });
  return pageOf(list, query, (rows) => reportRecords(manager, rows));
}
