import { pushStatusSchema, pushSubscriptionSchema, shownItemSchema } from '../push';
import type { Declarations } from './declaration';

/** Web Push. Each is about the caller's own sign-in, which stands for one device. */
export const PUSH_ROUTES = {
  'GET me/push': {
    summary: 'The server’s public key for Web Push, and this sign-in’s subscription',
    access: 'person',
    reply: pushStatusSchema,
  },
  'PUT me/push': {
    summary:
      'Give this sign-in a push subscription, in the request’s language, in place of any other',
    access: 'person',
    body: pushSubscriptionSchema,
  },
  'DELETE me/push': { summary: 'Remove this sign-in’s push subscription', access: 'person' },
  'POST me/push/shown': {
    summary: 'Note that this device has shown an inbox item, and needs no push for it',
    access: 'person',
    body: shownItemSchema,
  },
} as const satisfies Declarations;
