import type { BackupFailure, BackupStatus, KeptBackup } from '@battleship/contracts';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { logFault, logger } from '../../ground/log';
import { Settings } from '../../ground/settings';
import { Database } from '../../ground/storage/database';
import { faultOf } from './backup-fault';
import { backupFolderIn, backupsOf } from './backup-folder';
import { backUpInChild } from './backup-process';
import { nextDue } from './policy';

/** After a start, players' reconnecting comes first. */
const FIRST_LOOK_MS = 10_000;
/** A timer set for midnight would be late by however long the machine had slept. */
const LOOK_EVERY_MS = 60_000;
const RETRY_MS = 60 * 60 * 1000;
/** The `-wal` grows while one runs, so one that hangs, as on a lost network disk, must end. */
const LONGEST_MS = 2 * 60 * 60 * 1000;

/** Makes the daily backups. Whether one is due follows from the files, so a restart changes nothing. */
@Injectable()
export class Backups implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private cancel?: () => void;
  private looking = Promise.resolve();
  private isRunning = false;
  private lastFailure: BackupFailure | null = null;

  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  private get keeper(): BackupStatus['keeper'] {
    if (this.settings.databaseUrl !== null) return 'host';
    return this.settings.backups ? 'server' : 'off';
  }

  async status(): Promise<BackupStatus> {
    const { keeper, isRunning, lastFailure } = this;
    if (keeper !== 'server') return { keeper };
    const found = await backupsOf(this.settings.dataFolder);
    return {
      keeper,
      folder: backupFolderIn(this.settings.dataFolder),
      kept: found.map(({ name, kind, at, bytes }) => ({ name, kind, at, bytes })),
      lastSuccessAt: found[0]?.at ?? null,
      nextDueAt: this.dueAt(found, this.clock.now()),
      isRunning,
      lastFailure,
    };
  }

  onApplicationBootstrap(): void {
    if (this.keeper === 'server') this.lookIn(FIRST_LOOK_MS);
  }

  onModuleDestroy(): Promise<void> {
    this.cancel?.();
    this.stopping.abort();
    return this.looking;
  }

  private dueAt(kept: readonly KeptBackup[], now: number): number {
    return Math.max(nextDue(kept, now), this.lastFailure ? this.lastFailure.at + RETRY_MS : 0);
  }

  private lookIn(wait: number): void {
    this.cancel = this.clock.at(this.clock.now() + wait, () => {
      this.lookIn(LOOK_EVERY_MS);
      this.looking = this.looking
        .then(() => this.backUpIfDue())
        .catch((error: unknown) => logFault('the backups', error));
    });
  }

  private async backUpIfDue(): Promise<void> {
    const now = this.clock.now();
    if (this.dueAt(await backupsOf(this.settings.dataFolder), now) > now) return;
    const { signal } = this.stopping;
    // No checkpoint can pass the copy's snapshot, and the long one that follows is for the child to do.
    await this.setCheckpoints(false);
    const onCopied = (): void => void this.setCheckpoints(true);
    const late = new AbortController();
    const cancelLimit = this.clock.at(this.clock.now() + LONGEST_MS, () => late.abort());
    this.isRunning = true;
    try {
      const file = await backUpInChild(this.settings, now, {
        signal,
        overdue: late.signal,
        onCopied,
      });
      this.lastFailure = null;
      logger.info({ file }, 'Backed up');
    } catch (error) {
      if (signal.aborted) return;
      const { reason, message } = faultOf(error);
      this.lastFailure = { at: this.clock.now(), reason, detail: message };
      logger.error({ reason }, `Cannot back up the database: ${message}`);
    } finally {
      cancelLimit();
      this.isRunning = false;
      await this.setCheckpoints(true);
    }
  }

  private setCheckpoints(areOn: boolean): Promise<void> {
    return this.database
      .setCheckpoints(areOn)
      .catch((error: unknown) => logFault('the backups', error));
  }
}
