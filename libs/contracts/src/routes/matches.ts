import { matchFileSchema } from '../match-file';
import {
  newMatchSchema,
  createdMatchSchema,
  liveMatchesSchema,
  liveQuerySchema,
  positionsQuerySchema,
  positionsSchema,
  recentMatchesSchema,
  eventListSchema,
  earlierMatchesSchema,
  myMatchesSchema,
  joinSchema,
  placeSchema,
  reclaimSchema,
  invitationSchema,
  joinedMatchSchema,
  roomSchema,
} from '../matches';
import { reviewReplySchema, branchSchema } from '../review';
import type { Declarations } from './declaration';

/** Opening, joining and reading matches. */
export const MATCH_ROUTES = {
  'POST matches': {
    summary: 'Open a match',
    access: 'player',
    status: 201,
    body: newMatchSchema,
    reply: createdMatchSchema,
  },
  'GET matches/live': {
    summary: 'The quick matches in progress',
    access: 'reader',
    query: liveQuerySchema,
    reply: liveMatchesSchema,
  },
  'GET matches/positions': {
    summary: 'Some matches at a glance, as an onlooker sees them',
    access: 'reader',
    query: positionsQuerySchema,
    reply: positionsSchema,
  },
  'GET matches/recent': {
    summary: 'The latest quick matches that somebody won',
    access: 'reader',
    reply: recentMatchesSchema,
  },
  'POST matches/:id/dismiss': {
    summary: 'Drop a match that has no other person in it, before its battle',
    access: 'player',
  },
  'GET matches/:id/events': {
    summary: 'A match’s log, as the caller may see it',
    access: 'reader',
    reply: eventListSchema,
  },
  'GET matches/:id/series': {
    summary: 'Who won the matches of which this is a rematch',
    access: 'reader',
    reply: earlierMatchesSchema,
  },
  'GET me/matches': {
    summary: 'The caller’s unfinished matches and record',
    access: 'player',
    reply: myMatchesSchema,
  },
  'POST parties/wait': {
    summary: 'Take a seat in a party, or wait for one',
    access: 'player',
    body: joinSchema,
    reply: placeSchema,
  },
  'POST parties/reclaim': {
    summary: 'Ask a party’s shared screen for a seat back',
    access: 'player',
    body: reclaimSchema,
    reply: placeSchema,
  },
  'POST parties/:id/close': {
    summary: 'Close a party whose shared screen is the caller’s',
    access: 'player',
  },
  'GET invitations/:code': {
    summary: 'What a room code invites to',
    access: 'reader',
    reply: invitationSchema,
  },
  'POST matches/join': {
    summary: 'Take a seat by room code',
    access: 'player',
    body: joinSchema,
    reply: joinedMatchSchema,
  },
  'GET matches/:id/room': {
    summary: 'A match’s captains by name, and its code',
    access: 'reader',
    reply: roomSchema,
  },
  'GET matches/:id/export': {
    summary: 'A finished match as one file',
    access: 'reader',
    reply: matchFileSchema,
  },
  'GET matches/:id/review': {
    summary: 'A finished match’s review, or 202 with its progress',
    access: 'reader',
    reply: reviewReplySchema,
  },
  'POST matches/:id/branch': {
    summary: 'Play on against the AI from a move of a finished duel',
    access: 'player',
    status: 201,
    body: branchSchema,
    reply: joinedMatchSchema,
  },
} as const satisfies Declarations;
