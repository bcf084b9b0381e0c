import {
  auditStateSchema,
  nameKey,
  type AuditAction,
  type AuditEntry,
  type AuditQuery,
  type AuditState,
  type Page,
} from '@battleship/contracts';
import { In, type EntityManager, type FindOptionsWhere, type SelectQueryBuilder } from 'typeorm';
import { pageOf } from '../../../ground/storage/pages';
import { findPlayers } from '../../../identity/players/find-players';
import { ownIdsOf } from '../../../identity/players/owners';
import { toPlayer } from '../../../identity/players/player.entity';
import { ReportRow } from '../../reports/report.entity';
import { direction, holdsPattern, PLAYERS_NAMED, searchParameters, withinDays } from '../lists';
import type { StaffAct } from '../staff-act';
import { AuditRow } from './audit.entity';
import { undoingsAmong } from './undoings';

const LONGEST_HISTORY = 100;

export interface Change {
  readonly action: AuditAction;
  readonly playerId?: string;
  readonly matchId?: string;
  readonly reportId?: string;
  readonly before?: AuditState;
  readonly after?: AuditState;
}

/** An act may also be done at the command line, by nobody that the database knows. */
export type AuditedAct = Omit<StaffAct, 'staffId'> & { readonly staffId: string | null };

/** Call it in the transaction that makes the change. It also resolves the report behind the act. */
export async function recordAct(
  manager: EntityManager,
  { staffId, reason, report }: AuditedAct,
  { before = {}, after = {}, ...about }: Change,
  at: number,
): Promise<void> {
  await manager.insert(AuditRow, {
    at,
    staffId,
    reason,
    reportId: report?.id,
    ...about,
    before: JSON.stringify(before),
    after: JSON.stringify(after),
    searchKey: nameKey([reason, ...Object.values(before), ...Object.values(after)].join('|')),
  });
  await report?.resolve(manager);
}

async function shown(manager: EntityManager, rows: readonly AuditRow[]): Promise<AuditEntry[]> {
  const ids = rows.flatMap(({ staffId, playerId }) => [staffId ?? [], playerId ?? []].flat());
  const players = await findPlayers(manager, ids);
  const named = (id: string | null): AuditEntry['player'] => {
    const row = players.get(id ?? '');
    return row ? toPlayer(row) : null;
  };
  const undoings = await undoingsAmong(manager, rows);
  return rows.map(({ id, at, staffId, action, playerId, matchId, reportId, reason, ...row }) => ({
    id,
    at,
    action,
    ...(undoings.has(id) && { undo: true }),
    matchId,
    reportId,
    reason,
    staff: named(staffId),
    player: named(playerId),
    before: auditStateSchema.parse(JSON.parse(row.before)),
    after: auditStateSchema.parse(JSON.parse(row.after)),
  }));
}

/** What others did about a report on oneself or one's bot is left out: its reason or its match may name the reporter. */
async function entriesFor(
  manager: EntityManager,
  staffId: string,
): Promise<SelectQueryBuilder<AuditRow>> {
  const entries = manager.createQueryBuilder(AuditRow, 'a');
  const own = await ownIdsOf(manager, staffId);
  // Without the condition, an index alone can count the entries.
  if (!(await manager.existsBy(ReportRow, { playerId: In(own) }))) return entries;
  return entries.where(
    `(a.reportId IS NULL OR a.staffId = :staffId
      OR a.reportId NOT IN (SELECT id FROM reports WHERE player_id IN (:...own)))`,
    { staffId, own },
  );
}

/** The latest entries about one thing, newest first. */
export async function historyWhere(
  manager: EntityManager,
  where: FindOptionsWhere<AuditRow>,
  staffId: string,
): Promise<AuditEntry[]> {
  const rows = await (
    await entriesFor(manager, staffId)
  )
    .andWhere(where)
    .orderBy('a.id', 'DESC')
    .limit(LONGEST_HISTORY)
    .getMany();
  return shown(manager, rows);
}

export async function searchAudit(
  manager: EntityManager,
  query: AuditQuery,
  staffId: string,
): Promise<Page<AuditEntry>> {
  const { q, action } = query;
  const list = (await entriesFor(manager, staffId)).orderBy('a.id', direction(query, 'DESC'));
  if (action) list.andWhere({ action });
  if (q) {
    list.andWhere(
      `(${holdsPattern('a.searchKey')} OR :q IN (a.matchId, a.reportId)
        OR a.staffId IN (${PLAYERS_NAMED}) OR a.playerId IN (${PLAYERS_NAMED}))`,
      searchParameters(q),
    );
  }
  withinDays(list, 'a.at', query);
  return pageOf(list, query, (rows) => shown(manager, rows));
}
