import { z } from 'zod';
import { noteSchema } from './text';
import { idSchema } from './values';

export const newReportSchema = z.object({
  playerId: idSchema,
  /** A match that the player sat in. */
  matchId: idSchema.optional(),
  reason: z.enum(['cheating', 'stalling', 'name', 'other']),
  note: noteSchema.optional(),
});

export type NewReport = z.infer<typeof newReportSchema>;
export type ReportReason = NewReport['reason'];
