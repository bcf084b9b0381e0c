import { statfs } from 'node:fs/promises';
import { BackupFault } from './backup-fault';

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** What a backup leaves free for play. The `-wal` grows for as long as the copy takes, so a larger one leaves more. */
export const marginFor = (databaseBytes: number): number => 200e6 + databaseBytes / 10;

export async function freeBytesIn(folder: string): Promise<number> {
  const { blocks, bavail, bsize } = await statfs(folder);
  // Some network file systems give no figures at all.
  return blocks === 0 ? Infinity : bavail * bsize;
}

export async function requireRoom(folder: string, bytes: number): Promise<void> {
  const free = await freeBytesIn(folder);
  if (free >= bytes) return;
  throw new BackupFault(
    'no-room',
    `it needs ${megabytes(bytes)} free in ${folder}, which has ${megabytes(free)}`,
  );
}
