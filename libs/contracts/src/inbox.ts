import { z } from 'zod';
import { playerSchema } from './accounts';
import { termsSchema } from './challenges';
import { idSchema, timeSchema } from './values';

export const inboxItemSchema = z.object({
  id: idSchema,
  /** Later releases add types, so a client skips those that it does not know. */
  type: z.enum(['challenge', 'challenge-accepted', 'challenge-declined', 'challenge-lapsed']),
  at: timeSchema,
  seen: z.boolean(),
  /** The other player whom it is from, or about. */
  player: playerSchema.optional(),
  matchId: idSchema.optional(),
  challengeId: idSchema.optional(),
  terms: termsSchema.optional(),
});

/** Newest first. */
export const inboxSchema = z.object({ items: z.array(inboxItemSchema) });

export type InboxItem = z.infer<typeof inboxItemSchema>;
export type Inbox = z.infer<typeof inboxSchema>;
