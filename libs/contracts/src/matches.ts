import { LIMITS, type MatchEvent, type MatchRequest } from '@battleship/engine';
import { z } from 'zod';
import { eventSchema } from './events';
import { codeSchema } from './text';
import {
  aiLevelSchema,
  bestOfSchema,
  idSchema,
  presetSchema,
  rulesSchema,
  seatSchema,
} from './values';

/** Strict, so that a misspelt setting is refused rather than played without. */
export const newMatchSchema = z.strictObject({
  preset: presetSchema,
  rules: rulesSchema.partial().strict().optional(),
  ai: z.array(aiLevelSchema).max(LIMITS.captains.max).readonly().optional(),
  rated: z.boolean().optional(),
  bestOf: bestOfSchema.optional(),
}) satisfies z.ZodType<MatchRequest>;

export const joinSchema = z.object({ code: codeSchema });
export const matchParamsSchema = z.object({ id: idSchema });

export const createdMatchSchema = z.object({
  id: idSchema,
  code: z.string(),
  seat: seatSchema.nullable(),
});
export const joinedMatchSchema = z.object({ id: idSchema, seat: seatSchema });
export const eventListSchema = z.object({ events: z.array(eventSchema) });

/** Who won each earlier match in a chain of rematches, oldest first; `null` if it did not count. */
export const earlierMatchesSchema = z.object({ winners: z.array(seatSchema.nullable()) });

export const openMatchSchema = z.object({
  id: idSchema,
  preset: presetSchema,
  custom: z.boolean(),
  size: z.int(),
  phase: z.enum(['lobby', 'placement', 'battle']),
  ai: z.array(aiLevelSchema),
  createdAt: z.int(),
});

export const myMatchesSchema = z.object({
  /** The newest unfinished matches. */
  open: z.array(openMatchSchema),
  stats: z.object({ played: z.int(), won: z.int() }),
});

export type NewMatch = z.infer<typeof newMatchSchema>;
export type Join = z.infer<typeof joinSchema>;
export type MatchParams = z.infer<typeof matchParamsSchema>;
export type CreatedMatch = z.infer<typeof createdMatchSchema>;
export type JoinedMatch = z.infer<typeof joinedMatchSchema>;
export type EarlierMatches = z.infer<typeof earlierMatchesSchema>;
export type OpenMatch = z.infer<typeof openMatchSchema>;
export type MyMatches = z.infer<typeof myMatchesSchema>;

export interface EventList {
  readonly events: readonly MatchEvent[];
}
