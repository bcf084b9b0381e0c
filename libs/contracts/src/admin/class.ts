import { refuse } from '@battleship/engine';
import { z } from 'zod';
import { CLASS_LIMITS } from '../class-limits';
import { failsAs } from '../parse';
import { noteSchema } from '../text';
import { commandIdSchema } from '../values';

const lineSchema = z.int().min(1);

export const classTextSchema = z.object({
  text: z.string(),
  /** The columns that make a name, counted from 0, in its order. Without it they are guessed. */
  columns: z.array(z.int().min(0)).max(CLASS_LIMITS.columns).optional(),
});

const listRowSchema = z.object({
  line: lineSchema,
  cells: z.array(z.string()),
  name: z.string(),
  /** Why it seems not to be a pupil. */
  skipped: z.enum(['title', 'header', 'no-name', 'several-lines']).optional(),
});

export const classListSchema = z.object({
  /** Those that have anything in them, each with its heading or else its first value. */
  columns: z.array(z.object({ index: z.int(), label: z.string() })),
  chosen: z.array(z.int()),
  /** Every row that is not blank. */
  rows: z.array(listRowSchema),
});

const listedNameSchema = z.object({
  name: z.string().max(CLASS_LIMITS.nameLength),
  line: lineSchema,
});

export const classNamesSchema = z.object({
  // Counted first, so that a list that is too long is not gone through.
  names: z
    .array(z.unknown())
    .max(
      CLASS_LIMITS.names,
      failsAs(() => refuse('too-many-names', { most: CLASS_LIMITS.names })),
    )
    .pipe(z.array(listedNameSchema)),
});

const nameProblemSchema = z.object({
  /** Its place among the names that were sent. */
  index: z.int(),
  ...listedNameSchema.shape,
  why: z.enum(['short', 'long', 'unreadable', 'refused', 'taken', 'alike', 'repeated']),
  /** With `repeated`: the earlier name that it is, or looks like. */
  earlier: listedNameSchema.optional(),
});

export const classCheckSchema = z.object({ problems: z.array(nameProblemSchema) });

export const newClassSchema = classNamesSchema
  .extend({ commandId: commandIdSchema, reason: noteSchema.default('') })
  .refine(
    ({ names }) => names.length > 0,
    failsAs(() => refuse('invalid-input.no-names')),
  );

const slipWordsSchema = z.object({
  code: z.string(),
  language: z.string(),
  goTo: z.string(),
  name: z.string(),
  password: z.string(),
  note: z.string(),
});

const classSlipsSchema = z.object({
  slips: z.array(z.object({ id: z.string(), name: z.string(), password: z.string() })),
  /** Where the pupils reach the site. */
  address: z.string(),
  /** What a slip says, in each language. */
  words: z.array(slipWordsSchema),
});

/** `progress` counts the passwords that are ready. Until there are slips, no account exists. */
export const classReplySchema = z.union([z.object({ progress: z.int() }), classSlipsSchema]);

export type ClassText = z.infer<typeof classTextSchema>;
export type ClassList = z.infer<typeof classListSchema>;
export type ListRow = z.infer<typeof listRowSchema>;
export type ListedName = z.infer<typeof listedNameSchema>;
export type NameProblem = z.infer<typeof nameProblemSchema>;
export type ClassCheck = z.infer<typeof classCheckSchema>;
export type NewClass = z.infer<typeof newClassSchema>;
export type SlipWords = z.infer<typeof slipWordsSchema>;
export type ClassSlips = z.infer<typeof classSlipsSchema>;
export type ClassReply = z.infer<typeof classReplySchema>;
