export type BackupKind = 'daily' | 'upgrade';

export interface KeptBackup {
  /** Its file's name in the backups folder, which `battleship restore` takes as it is. */
  readonly name: string;
  readonly kind: BackupKind;
  readonly at: number;
  readonly bytes: number;
}

export const FAILURE_REASONS = ['no-room', 'check-failed', 'cannot-write', 'other'] as const;
export type FailureReason = (typeof FAILURE_REASONS)[number];

export interface BackupFailure {
  readonly at: number;
  readonly reason: FailureReason;
  /** In English, as the log has it. */
  readonly detail: string;
}

/** The server keeps the backups of SQLite, unless they are switched off. PostgreSQL's are the host's. */
export type BackupStatus =
  | { readonly keeper: 'host' }
  | { readonly keeper: 'off' }
  | {
      readonly keeper: 'server';
      readonly folder: string;
      /** The latest first. */
      readonly kept: readonly KeptBackup[];
      readonly lastSuccessAt: number | null;
      /** In the past while one is overdue. */
      readonly nextDueAt: number;
      readonly isRunning: boolean;
      /** Why the latest try failed. A success clears it. */
      readonly lastFailure: BackupFailure | null;
    };
