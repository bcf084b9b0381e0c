import { resolve } from 'node:path';
import type { ServerHealth } from '@battleship/contracts';
import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { Clock, DAY_MS } from '../../ground/clock';
import { logFault } from '../../ground/log';
import { Peers } from '../../ground/peers/peers';
import { Settings } from '../../ground/settings';
import { Database } from '../../ground/storage/database';
import { Availability } from '../../ground/uptime/availability';
import { OutageRow } from '../../ground/uptime/outage.entity';
import { Backups } from '../backups/backups';
import { freeBytesIn } from '../backups/room';
import { Backlog } from './backlog';
import { concernsIn, type Findings } from './concerns';
import { FirstSeen } from './first-seen';
import { readLastVerify } from './last-verify';
import { damageAmong, faultsAmong } from './recent-faults';
import { ServerReports, type ServerReport } from './server-reports';

const RECENT_MS = 7 * DAY_MS;
const MAX_OUTAGES = 10;
/** A server joins its peers a moment before it makes its first report. */
const STARTING_MS = 15_000;

/** Puts together how the service is. It depends on no write, since it matters most when none succeeds. */
@Injectable()
export class Checkup {
  private readonly joined = new FirstSeen();

  constructor(
    private readonly database: Database,
    private readonly availability: Availability,
    private readonly reports: ServerReports,
    private readonly backlog: Backlog,
    private readonly backups: Backups,
    private readonly peers: Peers,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async take(): Promise<ServerHealth> {
    const { read } = this.database;
    const canStore = await this.availability.canStore();
    // Before the reports, so that its own fault is among theirs.
    const work = await this.work();
    const [reports, lastVerify] = [await this.reports.all(), await readLastVerify(read)];
    const now = this.clock.now();
    const since = now - RECENT_MS;
    const findings: Findings = {
      now,
      servers: await this.servers(reports, now),
      canStore,
      databaseBytes: await this.database.sizeInBytes(),
      disk: await this.disk(),
      backups: await this.backups.status(),
      lastVerify,
      faults: faultsAmong([...reports.values()], since),
      damagedLogs: damageAmong([...reports.values()], since, lastVerify),
      outages: await read.find(OutageRow, {
        where: { endedAt: MoreThan(since) },
        order: { beganAt: 'DESC' },
        take: MAX_OUTAGES,
      }),
      work,
    };
    return { ...findings, concerns: concernsIn(findings) };
  }

  /** In the same order whichever of them answers. */
  private async servers(
    reports: ReadonlyMap<string, ServerReport>,
    now: number,
  ): Promise<Findings['servers']> {
    const ids = [...new Set(await this.peers.liveIds())].sort();
    this.joined.look(ids, now);
    return ids
      .filter((id) => reports.has(id) || now - (this.joined.timeOf(id) ?? now) >= STARTING_MS)
      .map((id) => {
        const [found, isThis] = [reports.get(id), id === this.peers.id];
        if (!found) return { id, isThis, report: null };
        const { name, version, startedAt, delay } = found;
        return { id, isThis, report: { name, version, startedAt, delay } };
      });
  }

  /** These tables are the ones that play writes to, and damage there must not silence the rest. */
  private work(): Promise<Findings['work']> {
    return this.backlog.read().catch((error: unknown) => {
      logFault('counting the work that waits', error);
      return [];
    });
  }

  private async disk(): Promise<Findings['disk']> {
    if (this.settings.databaseUrl !== null) return null;
    const folder = resolve(this.settings.dataFolder);
    const free = await freeBytesIn(folder).catch(() => Infinity);
    return { folder, freeBytes: Number.isFinite(free) ? free : null };
  }
}
