import type { Database } from '../../../ground/storage/database';
import { queueFigures } from '../cache/due-figures';
import { lackingBetween } from '../cache/figured-seats';

const MATCHES_IN_A_PAGE = 200;

/**
 * Goes once through all the matches, and queues the duels that lack figures: those of an earlier
 * release or method, and any whose rows were deleted. The rows are its only record, so each start
 * goes through them again.
 */
export class CatchUp {
  private after: string | null = '';

  constructor(private readonly database: Database) {}

  /** Looks at one more page, or says that there is none. */
  async step(now: number): Promise<boolean> {
    if (this.after === null) return false;
    const { read } = this.database;
    const page = await read.query<{ id: string }[]>(
      `SELECT id FROM matches WHERE id > $1 ORDER BY id LIMIT ${MATCHES_IN_A_PAGE}`,
      [this.after],
    );
    const last = page.at(-1)?.id ?? null;
    const lacking = last === null ? [] : await lackingBetween(read, this.after, last);
    if (lacking.length > 0)
      await this.database.write((manager) => queueFigures(manager, lacking, now));
    this.after = last;
    return last !== null;
  }
}
