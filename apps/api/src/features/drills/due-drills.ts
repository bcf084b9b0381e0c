import type { DueDrill, OwnDrills } from '@battleship/contracts';
import { In, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { WorstShotRow } from '../insights/insights.entity';
import { DrillProgressRow } from './drill.entity';
import { drillIn } from './stored-drill';

/** Enough for one sitting. Those that are answered make way for the next. */
const LISTED = 10;

/** One that has never been answered is due. */
const IS_DUE = '(p.dueAt IS NULL OR p.dueAt <= :now)';

function shotsWithProgress(
  manager: EntityManager,
  playerId: string,
  now: number,
): SelectQueryBuilder<WorstShotRow> {
  return manager
    .createQueryBuilder(WorstShotRow, 'w')
    .leftJoin(
      DrillProgressRow,
      'p',
      'p.playerId = w.playerId AND p.matchId = w.matchId AND p.version = w.version',
    )
    .where('w.playerId = :playerId', { playerId, now });
}

/** Worst first, with `null` for a damaged one. Of two as bad, one that has come back goes first. */
async function firstDue(
  manager: EntityManager,
  playerId: string,
  now: number,
): Promise<(DueDrill | null)[]> {
  const shots = await shotsWithProgress(manager, playerId, now)
    .andWhere(IS_DUE)
    .orderBy('w.loss', 'DESC')
    .addOrderBy('COALESCE(p.answers, 0)', 'DESC')
    .addOrderBy('w.finishedAt', 'DESC')
    .addOrderBy('w.matchId')
    .addOrderBy('w.version')
    .limit(LISTED)
    .getMany();
  const progress = await manager.findBy(DrillProgressRow, {
    playerId,
    matchId: In(shots.map(({ matchId }) => matchId)),
  });
  return shots.map((shot) => {
    const { matchId, version, seat, move, row, col } = shot;
    const own = progress.find((one) => one.matchId === matchId && one.version === version);
    const round = own?.answers ?? 0;
    const drill = drillIn(shot);
    return drill && { ...drill, matchId, version, round, seat, move, fired: { row, col } };
  });
}

async function countDrillsOf(
  manager: EntityManager,
  playerId: string,
  now: number,
): Promise<Pick<OwnDrills, 'due' | 'later' | 'nextDueAt'>> {
  // PostgreSQL's driver hands counts and times over as text.
  const { total, later, next } =
    (await shotsWithProgress(manager, playerId, now)
      .select('COUNT(*)', 'total')
      .addSelect('COUNT(CASE WHEN p.dueAt > :now THEN 1 END)', 'later')
      .addSelect('MIN(CASE WHEN p.dueAt > :now THEN p.dueAt END)', 'next')
      .getRawOne<Record<'total' | 'later' | 'next', string | number | null>>()) ?? {};
  return {
    due: Number(total) - Number(later),
    later: Number(later),
    nextDueAt: next ? Number(next) : null,
  };
}

export async function drillsOf(
  manager: EntityManager,
  playerId: string,
  now: number,
): Promise<Omit<OwnDrills, 'pending' | 'bestScore'>> {
  const found = await firstDue(manager, playerId, now);
  const drills = found.filter((drill) => drill !== null);
  const { due, ...rest } = await countDrillsOf(manager, playerId, now);
  const damaged = found.length - drills.length;
  return { drills, due: Math.max(drills.length, due - damaged), ...rest };
}
