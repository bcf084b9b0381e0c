import { z } from 'zod';
import { timeSchema } from '../values';

export const backupReasonSchema = z.enum(['no-room', 'check-failed', 'cannot-write', 'other']);

/** Something that needs a person. It holds no path and no fault's words, so moderators may read it. */
export const concernSchema = z.discriminatedUnion('code', [
  z.object({ code: z.literal('cannot-store') }),
  z.object({ code: z.literal('low-disk'), freeBytes: z.number() }),
  z.object({ code: z.literal('damaged-database') }),
  z.object({ code: z.literal('backup-failed'), reason: backupReasonSchema }),
  z.object({ code: z.literal('backup-late') }),
  z.object({ code: z.literal('verify-failed'), faults: z.int(), repair: z.boolean() }),
  z.object({ code: z.literal('verify-unfinished') }),
  z.object({ code: z.literal('damaged-logs'), count: z.int() }),
  z.object({ code: z.literal('failing-work'), count: z.int() }),
  z.object({ code: z.literal('late-work'), waitedMs: z.int() }),
  z.object({ code: z.literal('repeating-fault') }),
  z.object({ code: z.literal('slow-shots'), slow: z.int(), count: z.int() }),
  z.object({ code: z.literal('mixed-versions') }),
]);

export const concernsSchema = z.object({ concerns: z.array(concernSchema) });

/** From a shot's arrival to its answer, in the last quarter of an hour. `slow` took over half a second. */
export const shotDelaySchema = z.object({
  count: z.int(),
  slow: z.int(),
  p50Ms: z.number(),
  p99Ms: z.number(),
});

/** Faults that differ at most in their ids. */
export const faultSchema = z.object({
  /** What the server was doing the last time, as its log has it. */
  during: z.string(),
  reason: z.string(),
  count: z.int(),
  firstAt: timeSchema,
  lastAt: timeSchema,
  /** How many came last with no long gap between them. Those of an outage are not counted. */
  inARow: z.int(),
});

export const damagedLogSchema = z.object({
  kind: z.enum(['match', 'tournament']),
  id: z.string(),
  lastAt: timeSchema,
});

const serverSchema = z.object({
  id: z.string(),
  /** Whether it is the one that answers. */
  isThis: z.boolean(),
  /** `null` for one of a release that makes no report. */
  report: z
    .object({
      name: z.string(),
      version: z.string(),
      startedAt: timeSchema,
      /** `null` if there have been no shots. */
      delay: shotDelaySchema.nullable(),
    })
    .nullable(),
});

const keptBackupSchema = z.object({
  /** Its file's name in the backups folder, which `battleship restore` takes as it is. */
  name: z.string(),
  kind: z.enum(['daily', 'upgrade']),
  at: timeSchema,
  bytes: z.number(),
});

/** `detail` is in English, as the log has it. */
const backupFailureSchema = z.object({
  at: timeSchema,
  reason: backupReasonSchema,
  detail: z.string(),
});

/** The server keeps the backups of SQLite, unless they are switched off. PostgreSQL's are the host's. */
const backupsSchema = z.discriminatedUnion('keeper', [
  z.object({ keeper: z.literal('host') }),
  z.object({ keeper: z.literal('off') }),
  z.object({
    keeper: z.literal('server'),
    folder: z.string(),
    /** The latest first. */
    kept: z.array(keptBackupSchema).readonly(),
    lastSuccessAt: timeSchema.nullable(),
    /** In the past while one is overdue. */
    nextDueAt: timeSchema,
    isRunning: z.boolean(),
    /** Why the latest try failed. A success clears it. */
    lastFailure: backupFailureSchema.nullable(),
  }),
]);

const lastVerifySchema = z.object({
  /** When it began. */
  at: timeSchema,
  repair: z.boolean(),
  /** How many faults it left, or `null` if it could not finish. */
  faults: z.int().nullable(),
});

const waitingSchema = z.object({
  /** A task's kind, `tournament-backlog`, or `figures`. */
  kind: z.string(),
  waiting: z.int(),
  failing: z.int(),
  /** The longest that one has waited while the server was up. `null` for work that has no hurry. */
  waitedMs: z.int().nullable(),
});

export const serverHealthSchema = z.object({
  /** By the server's clock. */
  now: timeSchema,
  concerns: z.array(concernSchema),
  servers: z.array(serverSchema),
  canStore: z.boolean(),
  databaseBytes: z.number(),
  /** The data folder's. It is `null` on PostgreSQL, whose disk no server can see. */
  disk: z.object({ folder: z.string(), freeBytes: z.number().nullable() }).nullable(),
  backups: backupsSchema,
  lastVerify: lastVerifySchema.nullable(),
  /** These three go back a week, the latest first. */
  faults: z.array(faultSchema.extend({ servers: z.array(z.string()) })),
  damagedLogs: z.array(damagedLogSchema),
  outages: z.array(z.object({ beganAt: timeSchema, endedAt: timeSchema })),
  work: z.array(waitingSchema),
});

export type Concern = z.infer<typeof concernSchema>;
export type Concerns = z.infer<typeof concernsSchema>;
export type ShotDelay = z.infer<typeof shotDelaySchema>;
export type LoggedFault = z.infer<typeof faultSchema>;
export type DamagedLogSighting = z.infer<typeof damagedLogSchema>;
export type BackupReason = z.infer<typeof backupReasonSchema>;
export type KeptBackup = z.infer<typeof keptBackupSchema>;
export type BackupKind = KeptBackup['kind'];
export type BackupFailure = z.infer<typeof backupFailureSchema>;
export type BackupStatus = z.infer<typeof backupsSchema>;
export type LastVerify = z.infer<typeof lastVerifySchema>;
export type WaitingWork = z.infer<typeof waitingSchema>;
export type ServerHealth = z.infer<typeof serverHealthSchema>;
