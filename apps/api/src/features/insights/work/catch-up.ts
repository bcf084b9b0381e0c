import { And, LessThanOrEqual, MoreThan } from 'typeorm';
import type { Database } from '../../../ground/storage/database';
import { queueFigures } from '../cache/due-figures';
import { lackingBetween } from '../cache/figured-seats';
import { FiguresRow } from '../insights.entity';

const MATCHES_IN_A_PAGE = 200;

/**
 * Goes once through all the matches, and queues the duels that lack figures: those of an earlier
 * release or method, any whose rows were deleted, and those whose work has failed. The rows are its
 * only record, so each start goes through them again.
 */
export class CatchUp {
  private after: string | null = '';

  constructor(private readonly database: Database) {}

  /** Looks at one more page, or says that there is none. */
  async step(now: number): Promise<boolean> {
    if (this.after === null) return false;
    const page = await this.database.read.query<{ id: string }[]>(
      `SELECT id FROM matches WHERE id > $1 ORDER BY id LIMIT ${MATCHES_IN_A_PAGE}`,
      [this.after],
    );
    const last = page.at(-1)?.id ?? null;
    if (last !== null) await this.queueBetween(this.after, last, now);
    this.after = last;
    return last !== null;
  }

  private async queueBetween(after: string, last: string, now: number): Promise<void> {
    const { database } = this;
    // The fault may have been the machine's, or one that this release has mended.
    const matchId = And(MoreThan(after), LessThanOrEqual(last));
    const failed = { matchId, skipped: 'failed' } as const;
    if (await database.read.existsBy(FiguresRow, failed))
      await database.write((manager) => manager.delete(FiguresRow, failed));
    const lacking = await lackingBetween(database.read, after, last);
    if (lacking.length > 0) await database.write((manager) => queueFigures(manager, lacking, now));
  }
}
