import { z } from 'zod';
import { joinSchema } from '../matches';
import { pageQuerySchema } from '../records';
import {
  decisionSchema,
  holdSchema,
  newTournamentSchema,
  ownPauseSchema,
  pairingsQuerySchema,
  removalSchema,
  tournamentChangesSchema,
} from '../tournament-requests';
import {
  createdTournamentSchema,
  joinedTournamentSchema,
  myTournamentsSchema,
  pairingsPageSchema,
  podiumsSchema,
  tournamentInvitationSchema,
  tournamentOverviewSchema,
  tournamentSchema,
  tournamentsPageSchema,
} from '../tournaments';
import type { Declarations } from './declaration';

/** Hosting, joining and following tournaments. */
export const TOURNAMENT_ROUTES = {
  'POST tournaments': {
    summary: 'Host a tournament',
    access: 'account',
    status: 201,
    body: newTournamentSchema,
    reply: createdTournamentSchema,
  },
  'POST tournaments/join': {
    summary: 'Enter a tournament by its code, or come back from a pause',
    access: 'player',
    body: joinSchema,
    reply: joinedTournamentSchema,
  },
  'GET tournaments': {
    summary: 'The public tournaments: running, open and lately finished',
    access: 'reader',
    query: pageQuerySchema,
    reply: tournamentsPageSchema,
  },
  'GET tournaments/by-code/:code': {
    summary: 'What a tournament’s code invites to',
    access: 'reader',
    reply: tournamentInvitationSchema,
  },
  'GET tournaments/:id': {
    summary: 'A tournament, with all of its standings and pairings',
    access: 'reader',
    reply: tournamentSchema,
  },
  'GET tournaments/:id/overview': {
    summary: 'A tournament as a page shows it, with a page of its standings',
    access: 'reader',
    query: pageQuerySchema,
    reply: tournamentOverviewSchema,
  },
  'GET tournaments/:id/pairings': {
    summary: 'A page of a tournament’s pairings, with names',
    access: 'reader',
    query: pairingsQuerySchema,
    reply: pairingsPageSchema,
  },
  'GET tournaments/:id/results.csv': {
    summary: 'A tournament’s standings, as CSV',
    access: 'reader',
    reply: z.string(),
  },
  'PATCH tournaments/:id': {
    summary: 'Change the settings of the caller’s tournament, before it starts',
    access: 'player',
    body: tournamentChangesSchema,
  },
  'POST tournaments/:id/start': { summary: 'Start the caller’s tournament', access: 'player' },
  'POST tournaments/:id/end': {
    summary: 'End the caller’s tournament early or, before its start, cancel it',
    access: 'player',
  },
  'POST tournaments/:id/hold': {
    summary: 'Hold the next round of the caller’s tournament, or let it go on',
    access: 'player',
    body: holdSchema,
  },
  'POST tournaments/:id/remove': {
    summary: 'Remove a player from the caller’s tournament',
    access: 'player',
    body: removalSchema,
  },
  'POST tournaments/:id/decide': {
    summary: 'Decide a pairing of the caller’s tournament that is being played',
    access: 'player',
    body: decisionSchema,
  },
  'POST tournaments/:id/pause': {
    summary: 'Sit out of a tournament’s pairings, or come back',
    access: 'player',
    body: ownPauseSchema,
  },
  'POST tournaments/:id/leave': { summary: 'Leave a tournament', access: 'player' },
  'GET me/tournaments': {
    summary: 'The tournaments that the caller hosts or has joined',
    access: 'player',
    reply: myTournamentsSchema,
  },
  'GET players/:id/podiums': {
    summary: 'The tournaments in which a player came first, second or third',
    access: 'reader',
    reply: podiumsSchema,
  },
} as const satisfies Declarations;
