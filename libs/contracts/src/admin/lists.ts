import { refuse } from '@battleship/engine';
import { z } from 'zod';
import { failsAs } from '../parse';
import { pageQuerySchema } from '../records';
import { noteSchema } from '../text';
import { timeSchema } from '../values';

/** Words to look for, whatever their case, spacing or Unicode form. */
export const searchSchema = z
  .string()
  .max(200)
  .overwrite((text) => text.replace(/[\p{Cc}\p{Cs}]/gu, '').trim());

export const listQuerySchema = pageQuerySchema.extend({
  order: z.enum(['asc', 'desc']).optional(),
});

/** Days in UTC, both included. */
export const dayRangeShape = { from: z.iso.date().optional(), to: z.iso.date().optional() };

export interface Page<Row> {
  readonly rows: readonly Row[];
  readonly total: number;
  readonly page: number;
  readonly pages: number;
}

export function pageSchema<Row>(row: z.ZodType<Row>): z.ZodType<Page<Row>> {
  return z.object({ rows: z.array(row), total: z.int(), page: z.int(), pages: z.int() });
}

/** Every action is taken for a reason, which goes into the audit trail. */
export const reasonedSchema = z.object({
  reason: noteSchema.refine(
    (text) => text !== '',
    failsAs((field) => refuse('invalid-input.empty', { field })),
  ),
});

export const momentSchema = z.union(
  [timeSchema, z.union([z.iso.datetime({ offset: true }), z.iso.date()]).transform(Date.parse)],
  failsAs((field) => refuse('invalid-input.moment', { field })),
);

export type ListQuery = z.infer<typeof listQuerySchema>;
export type Reasoned = z.infer<typeof reasonedSchema>;
