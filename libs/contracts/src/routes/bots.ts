import { renamingSchema } from '../accounts';
import { botSchema, botWithTokenSchema, ownBotsSchema } from '../bots';
import type { Declarations } from './declaration';

/** Bots’ own accounts. */
export const BOT_ROUTES = {
  'GET me/bots': { summary: 'The caller’s bots', access: 'account', reply: ownBotsSchema },
  'POST me/bots': {
    summary: 'Make an account for a bot',
    access: 'account',
    status: 201,
    body: renamingSchema,
    reply: botWithTokenSchema,
  },
  'PATCH me/bots/:id': {
    summary: 'Rename a bot',
    access: 'account',
    body: renamingSchema,
    reply: botSchema,
  },
  'POST me/bots/:id/token': {
    summary: 'Replace a bot’s token',
    access: 'account',
    reply: botWithTokenSchema,
  },
  'DELETE me/bots/:id': { summary: 'Delete a bot’s account', access: 'account' },
} as const satisfies Declarations;
