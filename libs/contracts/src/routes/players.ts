import { insightsSchema } from '../insights';
import {
  profileSchema,
  pageQuerySchema,
  historySchema,
  hidingMapSchema,
  leaderboardSchema,
} from '../records';
import { newReportSchema, ownReportsSchema, seenReportsSchema } from '../reports';
import type { Declarations } from './declaration';

/** What is known of players, and reporting one. */
export const PLAYER_ROUTES = {
  'GET players/:id': {
    summary: 'A player’s rating and record',
    access: 'reader',
    reply: profileSchema,
  },
  'GET players/:id/matches': {
    summary: 'A page of a player’s finished matches',
    access: 'reader',
    query: pageQuerySchema,
    reply: historySchema,
  },
  'GET me/hiding': {
    summary: 'Where the caller tends to hide ships',
    access: 'person',
    reply: hidingMapSchema,
  },
  'GET me/insights': {
    summary: 'The caller’s accuracy and luck in each duel, and their costliest habit',
    access: 'person',
    reply: insightsSchema,
  },
  'GET leaderboards/:board': {
    summary: 'The best by one of the ratings, or against one AI level',
    access: 'reader',
    reply: leaderboardSchema,
  },
  'POST reports': {
    summary: 'Report a player',
    access: 'person',
    status: 201,
    body: newReportSchema,
  },
  'GET me/reports': {
    summary: 'The caller’s reports, newest first',
    access: 'person',
    reply: ownReportsSchema,
  },
  'POST me/reports/seen': {
    summary: 'Note that the caller has seen which were handled',
    access: 'person',
    body: seenReportsSchema,
  },
} as const satisfies Declarations;
