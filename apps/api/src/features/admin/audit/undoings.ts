import { auditStateSchema } from '@battleship/contracts';
import { In, type EntityManager } from 'typeorm';
import { AuditRow } from './audit.entity';

/**
 * The ids of the rewinds in these entries' matches that undid another. An undo goes back to just
 * before an earlier rewind, unless that was an undo itself.
 */
export async function undoingsAmong(
  manager: EntityManager,
  rows: readonly AuditRow[],
): Promise<Set<number>> {
  const matchIds = rows.filter(({ action }) => action === 'rewind').map(({ matchId }) => matchId);
  const undoings = new Set<number>();
  if (matchIds.length === 0) return undoings;
  const rewinds = await manager.find(AuditRow, {
    where: { action: 'rewind', matchId: In(matchIds) },
    order: { id: 'ASC' },
  });
  const undoable = new Set<string>();
  for (const { id, matchId, before, after } of rewinds) {
    const place = (state: string, key: string): string =>
      JSON.stringify([matchId, auditStateSchema.parse(JSON.parse(state))[key]]);
    if (undoable.has(place(after, 'toVersion'))) undoings.add(id);
    else undoable.add(place(before, 'version'));
  }
  return undoings;
}
