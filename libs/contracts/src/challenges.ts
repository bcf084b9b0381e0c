import { z } from 'zod';
import { presetSchema, rulesSchema } from './values';

/** The match that a challenge offers. */
export const termsSchema = z.object({
  preset: presetSchema,
  rules: rulesSchema,
  rated: z.boolean(),
});

export type Terms = z.infer<typeof termsSchema>;
