import type { OwnReports } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { findPlayers } from '../../identity/players/find-players';
import { toPlayer } from '../../identity/players/player.entity';
import { HANDLED, ReportRow } from './report.entity';

export async function reportsBy(manager: EntityManager, reporterId: string): Promise<OwnReports> {
  const rows = await manager.find(ReportRow, {
    where: { reporterId },
    order: { createdAt: 'DESC' },
  });
  const players = await findPlayers(
    manager,
    rows.map(({ playerId }) => playerId),
  );
  return {
    reports: rows.flatMap(({ id, playerId, matchId, reason, note, createdAt, status, told }) => {
      const player = players.get(playerId);
      const handled = HANDLED.includes(status);
      const report = { id, matchId, reason, note, createdAt, handled, isNews: handled && !told };
      return player ? [{ ...report, player: toPlayer(player) }] : [];
    }),
  };
}
