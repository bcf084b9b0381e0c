import { z } from 'zod';

export const healthSchema = z.object({
  version: z.string(),
  /** Whether it is a closed server, with no guests. */
  membersOnly: z.boolean(),
  /** With status 503, why no move can be stored. */
  code: z.string().optional(),
  message: z.string().optional(),
});

export type Health = z.infer<typeof healthSchema>;
