import { z } from 'zod';
import { idSchema } from './values';

/** As the browser's `PushSubscription.toJSON()` gives it. */
export const pushSubscriptionSchema = z.object({
  endpoint: z
    .string()
    .max(2048)
    .regex(/^[!-~]+$/),
  /** In base64url: an uncompressed point of P-256, and a secret of 16 bytes. */
  keys: z.object({
    p256dh: z.string().regex(/^[\w-]{87}=?$/),
    auth: z.string().regex(/^[\w-]{22}(==)?$/),
  }),
});

export const pushStatusSchema = z.object({
  /** The `applicationServerKey` to subscribe with, in base64url. */
  publicKey: z.string(),
  /** Where this sign-in's messages are posted, if anywhere. */
  endpoint: z.string().nullable(),
  /** What they are worded in, such as `es`. */
  language: z.string().optional(),
});

export const shownItemSchema = z.object({ itemId: idSchema });

export type NewPushSubscription = z.infer<typeof pushSubscriptionSchema>;
export type PushStatus = z.infer<typeof pushStatusSchema>;
