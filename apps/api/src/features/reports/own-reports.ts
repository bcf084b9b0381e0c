import type { OwnReports } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { findPlayer, findPlayers } from '../../identity/players/find-players';
import { toPlayer } from '../../identity/players/player.entity';
import { deliver } from '../inbox/delivery';
import { InboxRow } from '../inbox/inbox.entity';
import { HANDLED, ReportRow } from './report.entity';

/** Part of the write that handles a report. Its maker learns that much, and not what was done. */
export async function tellReporter(
  manager: EntityManager,
  { id, reporterId, playerId: otherId }: ReportRow,
  at: number,
): Promise<void> {
  const item = { type: 'report-handled', subject: id, reportId: id, otherId, at } as const;
  if (await findPlayer(manager, reporterId)) await deliver(manager, reporterId, item);
}

export async function reportsBy(manager: EntityManager, reporterId: string): Promise<OwnReports> {
  const rows = await manager.find(ReportRow, {
    where: { reporterId },
    order: { createdAt: 'DESC' },
  });
  const players = await findPlayers(
    manager,
    rows.map(({ playerId }) => playerId),
  );
  const unseen = { playerId: reporterId, type: 'report-handled', seen: false } as const;
  const news = new Set((await manager.findBy(InboxRow, unseen)).map(({ subject }) => subject));
  return {
    reports: rows.flatMap(({ id, playerId, matchId, reason, note, createdAt, status }) => {
      const player = players.get(playerId);
      const handled = HANDLED.includes(status);
      const report = { id, matchId, reason, note, createdAt, handled, isNews: news.has(id) };
      return player ? [{ ...report, player: toPlayer(player) }] : [];
    }),
  };
}
