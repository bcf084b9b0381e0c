import { inboxSchema } from '../inbox';
import type { Declarations } from './declaration';

/** A player’s inbox. */
export const INBOX_ROUTES = {
  'GET me/inbox': {
    summary: 'The caller’s inbox, newest first',
    access: 'self',
    reply: inboxSchema,
  },
} as const satisfies Declarations;
