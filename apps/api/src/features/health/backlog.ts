import type { WaitingWork } from '@battleship/contracts';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import { TaskRow } from '../../ground/tasks/task.entity';
import { LONGEST_BACKOFF_MS } from '../../ground/tasks/tasks';
import { Availability } from '../../ground/uptime/availability';
import { FiguresDueRow } from '../insights/insights.entity';
import { QueuedCommandRow } from '../tournaments/log/tournament.entity';
import { FirstSeen } from './first-seen';

/** With its waits between tries, a task that has failed so often has been failing for two minutes. */
const KEEPS_FAILING = 8;
const MAX_COUNTED = 10_000;
const MAX_FOLLOWED = 100;

/**
 * A task that has failed is due again within the longest backoff. So this reads only the near end of
 * the index by time, and never the deadlines of the slow matches that wait beyond it.
 */
export const TASKS_BY_KIND = `SELECT kind,
    COUNT(CASE WHEN due_at <= $1 THEN 1 END) AS waiting,
    COUNT(CASE WHEN failures >= ${KEEPS_FAILING} THEN 1 END) AS failing,
    MIN(CASE WHEN due_at > 0 THEN due_at END) AS oldest
  FROM (SELECT kind, due_at, failures FROM tasks WHERE due_at <= $2
    ORDER BY due_at LIMIT ${MAX_COUNTED}) AS near
  GROUP BY kind ORDER BY kind`;

/** PostgreSQL's driver hands counts and times over as text. */
interface KindRow {
  readonly kind: string;
  readonly waiting: number | string;
  readonly failing: number | string;
  readonly oldest: number | string | null;
}

const TOURNAMENT_BACKLOG = 'tournament-backlog';

/** The work that is due and not done, on all servers. */
@Injectable()
export class Backlog {
  private readonly seen = new FirstSeen();

  constructor(
    private readonly database: Database,
    private readonly availability: Availability,
    private readonly clock: Clock,
  ) {}

  /**
   * A task that is to go before all others is due at 0, and a tournament's queue has no times at all.
   * Their wait is counted from when this first saw them, so it is called now and then.
   */
  async follow(): Promise<{ kind: string; since: number }[]> {
    const { read } = this.database;
    const tasks = await read.find(TaskRow, {
      select: { kind: true, subject: true, revision: true },
      where: { dueAt: 0 },
      take: MAX_FOLLOWED,
    });
    const queued = await read.find(QueuedCommandRow, { order: { id: 'ASC' }, take: 1 });
    const all = [
      ...tasks.map(({ kind, subject, revision }) => ({ kind, key: `${subject} ${revision}` })),
      ...queued.map(({ id, tournamentId }) => ({
        kind: TOURNAMENT_BACKLOG,
        key: `${tournamentId} ${id}`,
      })),
    ];
    const now = this.clock.now();
    this.seen.look(
      all.map(({ key }) => key),
      now,
    );
    return all.map(({ kind, key }) => ({ kind, since: this.seen.timeOf(key) ?? now }));
  }

  async read(): Promise<WaitingWork[]> {
    const { read } = this.database;
    const followed = await this.follow();
    const now = this.clock.now();
    const waitedMs = (kind: string, oldest: number): number => {
      const times = followed.filter((each) => each.kind === kind).map(({ since }) => since);
      return now - Math.min(now, Math.max(this.availability.since, Math.min(oldest, ...times)));
    };
    const tasks = await read.query<KindRow[]>(TASKS_BY_KIND, [now, now + LONGEST_BACKOFF_MS]);
    return [
      ...tasks.map(({ kind, waiting, failing, oldest }) => ({
        kind,
        waiting: Number(waiting),
        failing: Number(failing),
        waitedMs: waitedMs(kind, Number(oldest ?? now)),
      })),
      {
        kind: TOURNAMENT_BACKLOG,
        waiting: await read.count(QueuedCommandRow),
        failing: 0,
        waitedMs: waitedMs(TOURNAMENT_BACKLOG, now),
      },
      { kind: 'figures', waiting: await read.count(FiguresDueRow), failing: 0, waitedMs: null },
    ].filter(({ waiting, failing }) => waiting + failing > 0);
  }
}
