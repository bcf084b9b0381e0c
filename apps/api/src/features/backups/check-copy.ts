import type { DataSource } from 'typeorm';
import { BackupFault } from './backup-fault';

/**
 * Reads every page and index of a copy. It is left as one file, which takes in any `-wal`, and which
 * can be opened again without making others beside it.
 */
export async function checkCopy(copy: DataSource): Promise<void> {
  await copy.query('PRAGMA journal_mode = DELETE');
  const [first] = await copy.query<{ integrity_check: string }[]>('PRAGMA integrity_check(1)');
  if (first?.integrity_check === 'ok') return;
  const finding = first?.integrity_check.split('\n').at(-1);
  throw new BackupFault('check-failed', `it is damaged (${finding})`);
}
