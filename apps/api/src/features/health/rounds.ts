import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { logFault } from '../../ground/log';
import { Peers } from '../../ground/peers/peers';
import { isOutage } from '../../ground/storage/faults';
import { Backlog } from './backlog';
import { ServerReports } from './server-reports';

const EVERY_MS = 30_000;

/** An outage is logged by others, and the next round makes up for this one. */
function report(error: unknown): void {
  if (!isOutage(error)) logFault('noting the server’s health', error);
}

/** What is done for Health while nobody looks at it. A lone server with no faults writes nothing. */
@Injectable()
export class Rounds implements OnModuleInit, OnModuleDestroy {
  private round = Promise.resolve();
  private cancelTimer?: () => void;

  constructor(
    private readonly reports: ServerReports,
    private readonly backlog: Backlog,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.save();
    this.plan();
  }

  async onModuleDestroy(): Promise<void> {
    this.cancelTimer?.();
    await this.round;
    if (this.reports.hasUnsavedFaults) await this.save();
  }

  private plan(): void {
    this.cancelTimer = this.clock.at(this.clock.now() + EVERY_MS, () => {
      this.plan();
      this.round = this.round.then(async () => {
        await this.backlog.follow().catch(report);
        await this.save();
      });
    });
  }

  private async save(): Promise<void> {
    if (this.peers.mayExist || this.reports.hasUnsavedFaults)
      await this.reports.save().catch(report);
  }
}
