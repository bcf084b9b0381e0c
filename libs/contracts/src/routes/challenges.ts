import {
  acceptanceQuerySchema,
  challengeSchema,
  lobbySchema,
  myChallengesSchema,
  newChallengeSchema,
  sentChallengeSchema,
} from '../challenges';
import { joinedMatchSchema } from '../matches';
import type { Declarations } from './declaration';

/** Challenges, and the lobby. */
export const CHALLENGE_ROUTES = {
  'POST challenges': {
    summary: 'Challenge one account, or whoever accepts first',
    access: 'self',
    status: 201,
    body: newChallengeSchema,
    reply: sentChallengeSchema,
  },
  'GET challenges/:id': {
    summary: 'A challenge, and what has become of it',
    access: 'self',
    reply: challengeSchema,
  },
  'POST challenges/:id/accept': {
    summary: 'Accept a challenge, and get its match',
    access: 'self',
    query: acceptanceQuerySchema,
    reply: joinedMatchSchema,
  },
  'DELETE challenges/:id': { summary: 'Withdraw or decline a challenge', access: 'self' },
  'GET me/challenges': {
    summary: 'The standing challenges to and from the caller',
    access: 'self',
    reply: myChallengesSchema,
  },
  'GET lobby': {
    summary: 'Who is online and searching, and the challenges that are open to all',
    access: 'reader',
    reply: lobbySchema,
  },
} as const satisfies Declarations;
