import type { MatchEvent } from '@battleship/engine';
import { z } from 'zod';
import { eventSchema } from '../events';
import { matchSummarySchema } from '../records';
import { commandIdSchema, presetSchema, seatSchema, versionSchema } from '../values';
import { dayRangeShape, listQuerySchema, reasonedSchema, searchSchema } from './lists';

export const matchQuerySchema = listQuerySchema.extend({
  /** A player's whole name or id, or a match's id. */
  q: searchSchema.optional(),
  preset: presetSchema.optional(),
  state: z
    .enum(['live', ...matchSummarySchema.shape.phase.options, 'void', 'rewound', 'hunt'])
    .optional(),
  ...dayRangeShape,
});

export const matchRecordSchema = matchSummarySchema.extend({
  finishedAt: z.int().nullable(),
  /** Set only while the result counts. */
  winner: seatSchema.nullable(),
  voided: z.boolean(),
  rewound: z.boolean(),
  /** Only of a daily hunt that has ended, which has no winner. */
  huntEnding: z.enum(['sunk', 'given-up', 'closed']).optional(),
});

export const inspectionQuerySchema = z.object({
  as: z
    .union([z.enum(['onlooker', 'all']), z.coerce.number().pipe(seatSchema)])
    .default('onlooker'),
  after: z.coerce.number().pipe(versionSchema).default(0),
});

export const inspectionSchema: z.ZodType<Inspection> = z.object({
  match: matchRecordSchema,
  /** An actor is `system`, `ai:SEAT`, `player:ID` or `staff:ID`. */
  entries: z.array(
    z.object({ event: eventSchema, actor: z.string(), commandId: z.string().nullable() }),
  ),
  /** The names of those actors who are people, by id. */
  names: z.record(z.string(), z.string()),
  /** What is left to another admin, as the caller played in it. `void` covers restoring too. */
  mayNot: z.array(z.enum(['void', 'rewind'])),
});

export const rewindSchema = reasonedSchema.extend({
  toVersion: versionSchema,
  commandId: commandIdSchema.optional(),
});
/** The version is 0 for a hunt that the caller may not look into yet. */
export const ruledSchema = z.object({ version: versionSchema });
export const changedMatchesSchema = z.object({
  matches: z.int(),
  /** There are so many that they are still being changed. */
  underWay: z.boolean().optional(),
  /** How many more the caller played in, and must leave to another admin. */
  leftToOthers: z.int().optional(),
});

export interface LogEntry {
  readonly event: MatchEvent;
  readonly actor: string;
  readonly commandId: string | null;
}

export interface Inspection {
  readonly match: MatchRecord;
  readonly names: Readonly<Record<string, string>>;
  readonly entries: readonly LogEntry[];
  readonly mayNot: readonly ('void' | 'rewind')[];
}

export type MatchQuery = z.infer<typeof matchQuerySchema>;
export type MatchRecord = z.infer<typeof matchRecordSchema>;
export type InspectionQuery = z.infer<typeof inspectionQuerySchema>;
export type Rewind = z.infer<typeof rewindSchema>;
export type Ruled = z.infer<typeof ruledSchema>;
export type ChangedMatches = z.infer<typeof changedMatchesSchema>;
