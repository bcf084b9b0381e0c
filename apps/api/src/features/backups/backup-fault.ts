import type { BackupReason } from '@battleship/contracts';
import { reasonFor } from '../../ground/storage/faults';

/** Why a backup was not made. Its message is a clause, for a sentence that says what was being tried. */
export class BackupFault extends Error {
  constructor(
    readonly reason: BackupReason,
    message: string,
  ) {
    super(message);
  }
}

const SIGNS: readonly (readonly [BackupReason, RegExp])[] = [
  ['no-room', /SQLITE_FULL|ENOSPC|EDQUOT/],
  ['check-failed', /SQLITE_(CORRUPT|NOTADB)/],
  ['cannot-write', /SQLITE_(READONLY|CANTOPEN|IOERR)|EACCES|EPERM|EROFS|EEXIST|ENOTDIR|ENOENT|EIO/],
];

export function faultOf(error: unknown): BackupFault {
  if (error instanceof BackupFault) return error;
  const message = reasonFor(error);
  return new BackupFault(SIGNS.find(([, sign]) => sign.test(message))?.[0] ?? 'other', message);
}
