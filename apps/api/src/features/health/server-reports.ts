import { hostname } from 'node:os';
import { damagedLogSchema, faultSchema, shotDelaySchema, timeSchema } from '@battleship/contracts';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Subscription } from 'rxjs';
import { z } from 'zod';
import { Clock } from '../../ground/clock';
import { faults$ } from '../../ground/log';
import { Peers } from '../../ground/peers/peers';
import { Settings } from '../../ground/settings';
import { Database } from '../../ground/storage/database';
import { VERSION } from '../../ground/version';
import { PlayGateway } from '../../play/gateways/play.gateway';
import { FaultTally } from './fault-tally';
import { ServerReportRow } from './health.entity';
import { ShotDelays } from './shot-delays';

/** Of runs that have ended, as well as of those that go on. */
const MAX_REPORTS = 100;

const reportSchema = z.object({
  name: z.string(),
  version: z.string(),
  startedAt: timeSchema,
  delay: shotDelaySchema.nullable(),
  faults: z.array(faultSchema),
  damagedLogs: z.array(damagedLogSchema),
});

export type ServerReport = z.infer<typeof reportSchema>;

/** One that another release wrote, or that is damaged, must not take the page with it. */
function reportIn({ report }: ServerReportRow): ServerReport | null {
  try {
    return reportSchema.parse(JSON.parse(report));
  } catch {
    return null;
  }
}

/** What each server knows only of itself. This one's comes from memory, and the others' from the database. */
@Injectable()
export class ServerReports implements OnModuleDestroy {
  private readonly tally = new FaultTally();
  private readonly delays = new ShotDelays();
  private readonly subscription = new Subscription();
  private readonly startedAt: number;
  private faultsSeen = 0;
  private faultsSaved = 0;

  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly settings: Settings,
    private readonly clock: Clock,
    play: PlayGateway,
  ) {
    this.startedAt = clock.now();
    this.subscription.add(play.shots$.subscribe((took) => this.delays.add(took, clock.now())));
    this.subscription.add(
      faults$.subscribe((fault) => {
        this.faultsSeen++;
        this.tally.add(fault, clock.now());
      }),
    );
  }

  onModuleDestroy(): void {
    this.subscription.unsubscribe();
  }

  get hasUnsavedFaults(): boolean {
    return this.faultsSeen > this.faultsSaved;
  }

  /** By the server's id, with this one's first. */
  async all(): Promise<Map<string, ServerReport>> {
    const reports = new Map([[this.peers.id, this.own()]]);
    for (const row of await this.database.read.find(ServerReportRow)) {
      const report = reportIn(row);
      if (report && !reports.has(row.serverId)) reports.set(row.serverId, report);
    }
    return reports;
  }

  async save(): Promise<void> {
    const { faultsSeen } = this;
    const row = {
      serverId: this.peers.id,
      savedAt: this.clock.now(),
      report: JSON.stringify(this.own()),
    };
    await this.database.write(async (manager) => {
      await manager.upsert(ServerReportRow, row, ['serverId']);
      await manager.query(
        `DELETE FROM server_reports WHERE server_id NOT IN
           (SELECT server_id FROM server_reports ORDER BY saved_at DESC LIMIT ${MAX_REPORTS})`,
      );
    });
    this.faultsSaved = faultsSeen;
  }

  private own(): ServerReport {
    const { port } = this.settings;
    return {
      name: port === 0 ? hostname() : `${hostname()}:${port}`,
      version: VERSION,
      startedAt: this.startedAt,
      delay: this.delays.summary(this.clock.now()),
      faults: this.tally.faults,
      damagedLogs: this.tally.damagedLogs,
    };
  }
}
