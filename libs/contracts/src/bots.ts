import { z } from 'zod';
import { playerSchema } from './accounts';

export const ownBotSchema = z.object({
  player: playerSchema,
  createdAt: z.int(),
  online: z.boolean(),
  /** To the hour. */
  lastSeenAt: z.int(),
  /** `none` once it has been ended, as by recovering the owner's account. */
  token: z.enum(['used', 'unused', 'none']),
  /** `until` is `null` if it is for good. */
  ban: z.object({ reason: z.string(), until: z.int().nullable() }).nullable(),
});

/** Oldest first. */
export const ownBotsSchema = z.object({ bots: z.array(ownBotSchema), limit: z.int() });
export const botSchema = z.object({ player: playerSchema });
/** The only time that the token is shown. */
export const botWithTokenSchema = botSchema.extend({ token: z.string() });

export type OwnBot = z.infer<typeof ownBotSchema>;
export type OwnBots = z.infer<typeof ownBotsSchema>;
export type Bot = z.infer<typeof botSchema>;
export type BotWithToken = z.infer<typeof botWithTokenSchema>;
