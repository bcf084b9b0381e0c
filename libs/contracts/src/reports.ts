import { z } from 'zod';
import { playerSchema } from './accounts';
import { noteSchema } from './text';
import { idSchema } from './values';

export const newReportSchema = z.object({
  playerId: idSchema,
  /** A match that the player sat in. */
  matchId: idSchema.optional(),
  reason: z.enum(['cheating', 'stalling', 'name', 'other']),
  note: noteSchema.optional(),
  /** Chosen by the sender. A report that is sent again with the same one is made once. */
  requestId: idSchema.optional(),
});

/** A reporter learns that a report was handled, but not what was done. */
export const ownReportsSchema = z.object({
  reports: z.array(
    z.object({
      id: idSchema,
      player: playerSchema,
      matchId: idSchema.nullable(),
      reason: newReportSchema.shape.reason,
      note: z.string(),
      createdAt: z.int(),
      handled: z.boolean(),
      /** It has been handled since the reporter last looked. */
      isNews: z.boolean(),
    }),
  ),
});

/** The reports that the caller was shown. Without `ids`, all that have been handled. */
export const seenReportsSchema = z
  .object({ ids: z.array(idSchema).max(500).readonly().optional() })
  .default({});

export type SeenReports = z.infer<typeof seenReportsSchema>;
export type OwnReports = z.infer<typeof ownReportsSchema>;
export type NewReport = z.infer<typeof newReportSchema>;
export type ReportReason = NewReport['reason'];
