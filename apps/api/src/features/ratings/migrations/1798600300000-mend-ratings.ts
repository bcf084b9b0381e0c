import type { QueryRunner } from 'typeorm';
import { z } from 'zod';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';
import { deviationAfter, DUELS_REMEMBERED, type RatedDuel } from '../deviation';

const COLUMNS = [
  'ALTER TABLE matches ADD COLUMN branch boolean NOT NULL DEFAULT FALSE',
  `UPDATE matches SET branch = TRUE WHERE EXISTS (SELECT 1 FROM events
     WHERE match_id = matches.id AND version = 1 AND data LIKE '%"branchOfId":%')`,
  'ALTER TABLE seats ADD COLUMN left_early boolean NOT NULL DEFAULT FALSE',
  'ALTER TABLE seats ADD COLUMN rating_before double precision',
  'ALTER TABLE seats DROP COLUMN deviation_change',
];

const ratedFinish = z.object({ ratings: z.array(z.object({ before: z.number() })) });

/** A damaged log must not stop the upgrade. Its duel is taken to have been between equals. */
function ratingsBefore(data: string | null): number[] {
  try {
    return ratedFinish.parse(JSON.parse(data ?? '')).ratings.map(({ before }) => before);
  } catch {
    return [];
  }
}

async function copyRatingsBefore({ manager }: QueryRunner): Promise<void> {
  const finishes = await manager.query<{ id: string; data: string | null }[]>(
    `SELECT s.match_id AS id, (SELECT e.data FROM events e WHERE e.match_id = s.match_id
       AND e.type = 'MatchFinished' AND e.data LIKE '%"ratings":%' LIMIT 1) AS data
     FROM seats s WHERE s.seat = 0 AND s.rating_change IS NOT NULL`,
  );
  for (const { id, data } of finishes) {
    const [first = 1500, second = 1500] = ratingsBefore(data);
    await manager.query(
      `UPDATE seats SET rating_before = CASE seat WHEN 0 THEN CAST($1 AS double precision) ELSE $2 END
       WHERE match_id = $3`,
      [first, second, id],
    );
  }
}

async function mendStandings({ manager }: QueryRunner): Promise<void> {
  const players = await manager.query<{ id: string }[]>(
    "SELECT player_id AS id FROM standings WHERE board = 'rating'",
  );
  for (const { id } of players) {
    const duels = await manager.query<(RatedDuel & { rival: string })[]>(
      `SELECT s.rating_before - r.rating_before AS lead, s.rating_change AS change,
         r.rating_change AS "rivalChange", r.player_id AS rival
       FROM seats s JOIN seats r ON r.match_id = s.match_id AND r.seat <> s.seat
       WHERE s.player_id = $1 AND s.board = 'rating' AND s.result IS NOT NULL
       ORDER BY s.finished_at, s.match_id DESC`,
      [id],
    );
    const isSettled = duels.length >= 10 && new Set(duels.map(({ rival }) => rival)).size >= 3;
    await manager.query(
      "UPDATE standings SET deviation = $1, settled = $2 WHERE player_id = $3 AND board = 'rating'",
      [deviationAfter(duels.slice(-DUELS_REMEMBERED)), isSettled, id],
    );
  }
}

/** Deviations were sums, which voids put wrong, and a rating settled against any number of rivals. */
export class MendRatings1798600300000 extends ForwardMigration {
  readonly name = 'MendRatings1798600300000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of COLUMNS) await runner.query(statement);
    await copyRatingsBefore(runner);
    await mendStandings(runner);
  }
}
