import { inboxIdsSchema, inboxSchema } from '../inbox';
import type { Declarations } from './declaration';

/** A player’s inbox. */
export const INBOX_ROUTES = {
  'GET me/inbox': {
    summary: 'The caller’s inbox, newest first',
    access: 'self',
    reply: inboxSchema,
  },
  'POST me/inbox/seen': {
    summary: 'Note that the caller has seen these items',
    access: 'self',
    body: inboxIdsSchema,
  },
  'POST me/inbox/clear': {
    summary: 'Take these items out, but for challenges that wait for an answer',
    access: 'self',
    body: inboxIdsSchema,
  },
} as const satisfies Declarations;
