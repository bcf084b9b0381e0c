import { z } from 'zod';
import { playerSchema } from '../accounts';
import { newReportSchema } from '../reports';
import { nameSchema } from '../text';
import { idSchema, seatSchema } from '../values';
import { auditEntrySchema } from './audit';
import { listQuerySchema, momentSchema, reasonedSchema } from './lists';
import { matchRecordSchema } from './matches';
import { playerRecordSchema } from './players';

const statusSchema = z.enum(['open', 'escalated', 'resolved', 'dismissed']);

export const reportQuerySchema = listQuerySchema.extend({
  /** `waiting` is `open` or `escalated`. */
  status: z.enum(['waiting', 'any', ...statusSchema.options]).default('waiting'),
  /** The player who was reported. */
  player: idSchema.optional(),
});

export const reportRecordSchema = z.object({
  id: idSchema,
  /** In a report about the caller, a stand-in with the id `withheld`, and no match or note. */
  reporter: playerSchema,
  player: playerSchema,
  matchId: idSchema.nullable(),
  reason: newReportSchema.shape.reason,
  note: z.string(),
  createdAt: z.int(),
  status: statusSchema,
});

export const reportCaseSchema = z.object({
  report: reportRecordSchema,
  /** The reported player as they stand now, with any ban. */
  standing: playerRecordSchema,
  /** Why the caller may not resolve or dismiss it, if they may not. */
  barred: z.string().nullable(),
  match: matchRecordSchema.nullable(),
  /** The rulings on that match that are left to another admin. */
  mayNot: z.array(z.enum(['void', 'rewind'])),
  /** How long each captain took over the turns that they played themselves, and how many the clock did. */
  pace: z.array(
    z.object({
      seat: seatSchema,
      turns: z.int(),
      automatic: z.int(),
      ms: z.object({ fastest: z.int(), median: z.int(), slowest: z.int() }).nullable(),
    }),
  ),
  /** The matches between the two that count, and how many of them each won. */
  headToHead: z.object({ played: z.int(), playerWon: z.int(), reporterWon: z.int() }),
  history: z.array(auditEntrySchema),
});

export const resolutionSchema = reasonedSchema.extend({
  /** Left out if it has been dealt with some other way. */
  action: z
    .discriminatedUnion('type', [
      z.object({ type: z.literal('ban'), until: momentSchema.nullish() }),
      z.object({ type: z.literal('rename'), name: nameSchema }),
      z.object({ type: z.literal('hide') }),
      z.object({ type: z.literal('void') }),
    ])
    .optional(),
});

export type ReportStatus = z.infer<typeof statusSchema>;
export type ReportQuery = z.infer<typeof reportQuerySchema>;
export type ReportRecord = z.infer<typeof reportRecordSchema>;
export type ReportCase = z.infer<typeof reportCaseSchema>;
export type Resolution = z.infer<typeof resolutionSchema>;
