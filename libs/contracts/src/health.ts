import { z } from 'zod';

export const healthSchema = z.object({ version: z.string() });

export type Health = z.infer<typeof healthSchema>;
