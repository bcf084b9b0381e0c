import { z } from 'zod';
import { tournamentNameSchema } from '../text';
import { TOURNAMENT_PHASES } from '../tournament-limits';
import { tournamentSummarySchema } from '../tournaments';
import { listQuerySchema, reasonedSchema, searchSchema } from './lists';

export const tournamentQuerySchema = listQuerySchema.extend({
  /** Part of its name, its id, or its host's whole name or id. */
  q: searchSchema.optional(),
  phase: z.enum(TOURNAMENT_PHASES).optional(),
});

export const tournamentRecordSchema = tournamentSummarySchema.extend({
  /** The caller plays in it, so cancelling it is left to other staff. */
  isOwnCause: z.boolean(),
});

export const tournamentRenamingSchema = reasonedSchema.extend({ name: tournamentNameSchema });

export type TournamentQuery = z.infer<typeof tournamentQuerySchema>;
export type TournamentRecord = z.infer<typeof tournamentRecordSchema>;
