import type { BackupReason } from '@battleship/contracts';
import { logger } from '../../ground/log';
import type { DataLocation } from '../../ground/storage/database';
import { faultOf } from './backup-fault';
import { takeBackup } from './take-backup';

const REMEDIES: Record<BackupReason, string> = {
  'no-room': 'Free some space',
  'check-failed': 'Put a backup in its place with "battleship restore"',
  'cannot-write': 'Let this user write there',
  other: 'Try again',
};

/** A migration cannot be taken back, so without a backup it does not run, unless the host says so. */
export async function backUpBeforeMigrating(where: DataLocation, now: number): Promise<void> {
  if (!where.backups) return;
  const file = await takeBackup(where.dataFolder, 'upgrade', now).catch((error: unknown) => {
    const { reason, message } = faultOf(error);
    throw new Error(
      `it was not upgraded, as no backup could be made first: ${message}. ${REMEDIES[reason]}, or go on without one with --no-backups`,
    );
  });
  logger.info({ file }, 'Backed up before upgrading the database');
}
