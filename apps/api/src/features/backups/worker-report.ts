import { backupReasonSchema } from '@battleship/contracts';
import { z } from 'zod';

/** What the process that makes a daily backup tells the server. */
export const workerReportSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('copied') }),
  z.object({ type: z.literal('kept'), file: z.string() }),
  z.object({ type: z.literal('failed'), reason: backupReasonSchema, message: z.string() }),
]);

export type WorkerReport = z.infer<typeof workerReportSchema>;
