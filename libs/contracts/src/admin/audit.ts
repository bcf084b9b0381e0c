import { z } from 'zod';
import { playerSchema } from '../accounts';
import { idSchema } from '../values';
import { dayRangeShape, listQuerySchema, searchSchema } from './lists';

const actionSchema = z.enum([
  'class',
  ...(['rename', 'ban', 'unban', 'sign-out', 'reset-link', 'hide', 'unhide'] as const),
  ...(['role', 'erase', 'note', 'export', 'look', 'rewind', 'void', 'unvoid', 'end'] as const),
  ...(['rename-tournament', 'cancel-tournament'] as const),
  'clear-two-step',
  'settings',
  ...(['resolve', 'dismiss', 'escalate'] as const),
]);

export const auditStateSchema = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean(), z.null()]),
);

export const auditEntrySchema = z.object({
  id: z.int(),
  at: z.int(),
  /** `null` for the command line. */
  staff: playerSchema.nullable(),
  action: actionSchema,
  /** Of a `rewind` that undid an earlier one. */
  undo: z.boolean().optional(),
  player: playerSchema.nullable(),
  matchId: idSchema.nullable(),
  reportId: idSchema.nullable(),
  reason: z.string(),
  before: auditStateSchema,
  after: auditStateSchema,
});

export const auditQuerySchema = listQuerySchema.extend({
  /** Part of a reason or a state, or a whole name or id. */
  q: searchSchema.optional(),
  action: actionSchema.optional(),
  ...dayRangeShape,
});

export type AuditAction = z.infer<typeof actionSchema>;
export type AuditState = z.infer<typeof auditStateSchema>;
export type AuditEntry = z.infer<typeof auditEntrySchema>;
export type AuditQuery = z.infer<typeof auditQuerySchema>;
