import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Settings } from '../../ground/settings';
import { BackupFault } from './backup-fault';
import { workerReportSchema, type WorkerReport } from './worker-report';

interface Supervision {
  /** The server is stopping. The child clears its copy away. */
  readonly signal: AbortSignal;
  /** It has taken too long. The child may be stuck on its disk, and so is killed. */
  readonly overdue: AbortSignal;
  readonly onCopied: () => void;
}

/**
 * Takes a daily backup in a process of its own, and returns its file. In this one, the check would hold
 * one of the four threads that commits and password hashes share, and a stop would have to wait for it.
 */
export async function backUpInChild(
  { backupWorkerFile, dataFolder }: Settings,
  now: number,
  { signal, overdue, onCopied }: Supervision,
): Promise<string> {
  signal.throwIfAborted();
  const child = fork(backupWorkerFile, [dataFolder, String(now)], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const reports: WorkerReport[] = [];
  child.on('message', (message) => {
    const report = workerReportSchema.safeParse(message).data;
    if (report) reports.push(report);
    if (report?.type === 'copied') onCopied();
  });
  const hangUp = (): void => {
    if (child.connected) child.disconnect();
  };
  signal.addEventListener('abort', hangUp);
  overdue.addEventListener('abort', () => child.kill('SIGKILL'));
  // Its last report may arrive after its exit, but not after the line has closed.
  await Promise.all([once(child, 'exit'), once(child, 'disconnect')]).finally(() =>
    signal.removeEventListener('abort', hangUp),
  );
  const last = reports.at(-1);
  if (last?.type === 'kept') return last.file;
  if (overdue.aborted) throw new BackupFault('other', 'it took too long, and was given up');
  throw last?.type === 'failed'
    ? new BackupFault(last.reason, last.message)
    : new BackupFault('other', `its process ended early (${child.signalCode ?? child.exitCode})`);
}
