import { randomId } from '@battleship/engine';
import type { QueryRunner } from 'typeorm';
import { secureRandom } from '../../../ground/secure-random';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

interface Untold {
  readonly playerId: string;
  readonly subject: string;
  readonly otherId: string | null;
  readonly at: number | string;
}

const REPORTS = `
  SELECT r.reporter_id AS "playerId", r.id AS subject, r.player_id AS "otherId",
    COALESCE((SELECT MAX(at) FROM audit_entries WHERE report_id = r.id), r.created_at) AS at
  FROM reports r JOIN players p ON p.id = r.reporter_id
  WHERE r.status IN ('resolved', 'dismissed') AND NOT r.told AND p.erased_at IS NULL`;

/** After several renames, a player is told of the name that they last knew. */
const RENAMES = `
  SELECT p.id AS "playerId", p.id AS subject, NULL AS "otherId", n.until AS at,
    n.name AS "oldName", p.name AS "newName"
  FROM past_names n JOIN players p ON p.id = n.player_id AND p.name = n.forced_name
  WHERE n.id = (SELECT MIN(id) FROM past_names WHERE player_id = p.id AND forced_name = p.name)`;

/** Whether a reporter has seen that a report was handled is from now on in their inbox alone. */
export class MoveNewsToInbox1798800210000 extends ForwardMigration {
  readonly name = 'MoveNewsToInbox1798800210000';

  async up({ manager }: QueryRunner): Promise<void> {
    const insert = (type: string, news: Untold, details: object): Promise<unknown> =>
      manager.query(
        `INSERT INTO inbox (id, player_id, type, subject, other_id, details, at, seen)
         VALUES ($1, $2, $3, $4, $5, $6, $7, FALSE)`,
        [
          randomId(secureRandom),
          news.playerId,
          type,
          news.subject,
          news.otherId,
          JSON.stringify(details),
          news.at,
        ],
      );
    for (const report of await manager.query<Untold[]>(REPORTS))
      await insert('report-handled', report, { reportId: report.subject });
    const renames = await manager.query<(Untold & { oldName: string; newName: string })[]>(RENAMES);
    for (const rename of renames)
      await insert('renamed', rename, { names: { before: rename.oldName, after: rename.newName } });
    await manager.query('ALTER TABLE reports DROP COLUMN told');
  }
}
