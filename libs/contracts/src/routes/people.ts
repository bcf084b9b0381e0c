import {
  followListSchema,
  headToHeadSchema,
  playerListSchema,
  playerSearchSchema,
  privacySchema,
  relationSchema,
} from '../people';
import type { Declarations } from './declaration';

/** Finding, following and blocking players. */
export const PEOPLE_ROUTES = {
  'GET players': {
    summary: 'Find accounts and bots by name',
    access: 'reader',
    query: playerSearchSchema,
    reply: playerListSchema,
  },
  'GET players/:id/versus/:otherId': {
    summary: 'A player’s wins and losses against another',
    access: 'reader',
    reply: headToHeadSchema,
  },
  'GET me/relations/:playerId': {
    summary: 'Whether the caller follows, blocks and may challenge a player',
    access: 'self',
    reply: relationSchema,
  },
  'GET me/follows': {
    summary: 'Those whom the caller follows, and whether each is online or playing',
    access: 'self',
    reply: followListSchema,
  },
  'PUT me/follows/:playerId': { summary: 'Follow an account', access: 'self' },
  'DELETE me/follows/:playerId': { summary: 'Stop following an account', access: 'self' },
  'GET me/blocks': {
    summary: 'Those whom the caller blocks',
    access: 'self',
    reply: playerListSchema,
  },
  'PUT me/blocks/:playerId': { summary: 'Block a player, who is not told', access: 'self' },
  'DELETE me/blocks/:playerId': { summary: 'Stop blocking a player', access: 'self' },
  'GET me/privacy': {
    summary: 'Who may challenge the caller',
    access: 'self',
    reply: privacySchema,
  },
  'PUT me/privacy': {
    summary: 'Choose who may challenge the caller’s account',
    access: 'self',
    body: privacySchema,
    reply: privacySchema,
  },
} as const satisfies Declarations;
