import { z } from 'zod';

export const healthSchema = z.object({
  version: z.string(),
  /** Whether it is a closed server, with no guests. */
  membersOnly: z.boolean(),
});

export type Health = z.infer<typeof healthSchema>;
