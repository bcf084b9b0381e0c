import { lowerThread } from '../../play/ai/lower-thread';
import { faultOf } from './backup-fault';
import { removeCopy } from './checked-copy';
import { takeBackup, unfinishedFileIn } from './take-backup';
import type { WorkerReport } from './worker-report';

const [dataFolder = '', now] = process.argv.slice(2);

const tell = (report: WorkerReport, then?: () => void): void =>
  void process.send?.(report, () => then?.());

const endWith = (report: WorkerReport): void => tell(report, () => process.exit(0));

// Ctrl-C reaches this process too. The server says when to stop, by hanging up or by dying.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => {
  try {
    removeCopy(unfinishedFileIn(dataFolder));
  } finally {
    // An ordinary exit would wait for SQLite to finish its check.
    process.kill(process.pid, 'SIGKILL');
  }
});

// The threads that SQLite runs on start after this, and so inherit it.
lowerThread(10);
takeBackup(dataFolder, 'daily', Number(now), () => tell({ type: 'copied' })).then(
  (file) => endWith({ type: 'kept', file }),
  (error: unknown) => {
    const { reason, message } = faultOf(error);
    endWith({ type: 'failed', reason, message });
  },
);
