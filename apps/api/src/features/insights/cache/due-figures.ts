import { LessThanOrEqual, type EntityManager } from 'typeorm';
import type { Database } from '../../../ground/storage/database';
import { FiguresDueRow } from '../insights.entity';

/** Work that nobody has asked for waits so long after a finish, a start or a failure. */
export const UNASKED_AFTER_MS = 60_000;

/** Other servers leave a duel alone for so long once one has taken it. */
const TAKEN_FOR_MS = 10 * 60_000;

/** Part of a write, and one statement. A duel that is due already keeps its time. */
export async function queueFigures(
  manager: EntityManager,
  matchIds: readonly string[],
  dueAt: number,
): Promise<void> {
  await manager
    .createQueryBuilder()
    .insert()
    .into(FiguresDueRow)
    .values(matchIds.map((matchId) => ({ matchId, dueAt, failures: 0 })))
    .orIgnore()
    .execute();
}

/** Takes the duel that has been due longest. It stays in the queue, so a kill only puts it off. */
export async function takeDue(database: Database, now: number): Promise<string | null> {
  const longestDue = (manager: EntityManager): Promise<FiguresDueRow | null> =>
    manager.findOne(FiguresDueRow, {
      where: { dueAt: LessThanOrEqual(now) },
      order: { dueAt: 'ASC' },
    });
  if (!(await longestDue(database.read))) return null;
  return database.write(async (manager) => {
    const { matchId = null } = (await longestDue(manager)) ?? {};
    if (matchId) await manager.update(FiguresDueRow, { matchId }, { dueAt: now + TAKEN_FOR_MS });
    return matchId;
  });
}

/** Part of a write: puts a duel off, and gives how often its work has now failed. */
export async function noteFailure(
  manager: EntityManager,
  matchId: string,
  now: number,
): Promise<number> {
  const failures = ((await manager.findOneBy(FiguresDueRow, { matchId }))?.failures ?? 0) + 1;
  const dueAt = now + UNASKED_AFTER_MS;
  await manager.upsert(FiguresDueRow, { matchId, dueAt, failures }, ['matchId']);
  return failures;
}
