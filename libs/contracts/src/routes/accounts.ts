import { z } from 'zod';
import {
  newGuestSchema,
  signedInSchema,
  newAccountSchema,
  signedUpSchema,
  recoverySchema,
  resetSchema,
  credentialsSchema,
  meSchema,
  renamingSchema,
  seenNameSchema,
  passwordChangeSchema,
  proofSchema,
  recoveryCodeSchema,
  erasureSchema,
  sessionListSchema,
  tokenListSchema,
  newTokenSchema,
  createdTokenSchema,
} from '../accounts';
import type { Declarations } from './declaration';

/** Signing in and out, and what players do to their own accounts. */
export const ACCOUNT_ROUTES = {
  'POST guests': {
    summary: 'Play as a guest',
    access: 'anyone',
    status: 201,
    body: newGuestSchema,
    reply: signedInSchema,
  },
  'POST accounts': {
    summary: 'Sign up',
    access: 'anyone',
    status: 201,
    body: newAccountSchema,
    reply: signedUpSchema,
  },
  'POST accounts/recover': {
    summary: 'Reset a password with the recovery code',
    access: 'anyone',
    body: recoverySchema,
    reply: signedUpSchema,
  },
  'POST accounts/reset': {
    summary: 'Reset a password by a link that staff have issued',
    access: 'anyone',
    body: resetSchema,
    reply: signedUpSchema,
  },
  'POST sessions': {
    summary: 'Sign in',
    access: 'anyone',
    status: 201,
    body: credentialsSchema,
    reply: signedInSchema,
  },
  'DELETE sessions/current': { summary: 'Sign out', access: 'anyone' },
  'GET me': { summary: 'Who the caller is', access: 'player', reply: meSchema },
  'PATCH me': { summary: 'Change name', access: 'person', body: renamingSchema, reply: meSchema },
  'POST me/name/seen': {
    summary: 'Note that the caller has seen the name that staff gave them',
    access: 'person',
    body: seenNameSchema,
  },
  'POST me/password': {
    summary: 'Change password, ending other sign-ins',
    access: 'account',
    body: passwordChangeSchema,
  },
  'POST me/recovery-code': {
    summary: 'Replace the recovery code',
    access: 'account',
    body: proofSchema,
    reply: recoveryCodeSchema,
  },
  'DELETE me': { summary: 'Delete the account', access: 'person', body: erasureSchema },
  'GET me/export': {
    summary: 'Everything kept about the caller, as a file',
    access: 'person',
    reply: z.looseObject({}),
  },
  'GET me/sessions': {
    summary: 'The caller’s sign-ins',
    access: 'person',
    reply: sessionListSchema,
  },
  'DELETE me/sessions/:id': { summary: 'End a sign-in', access: 'person' },
  'GET me/tokens': {
    summary: 'The caller’s API tokens',
    access: 'account',
    reply: tokenListSchema,
  },
  'POST me/tokens': {
    summary: 'Make an API token for a bot',
    access: 'account',
    status: 201,
    body: newTokenSchema,
    reply: createdTokenSchema,
  },
  'DELETE me/tokens/:id': { summary: 'Revoke an API token', access: 'account' },
} as const satisfies Declarations;
