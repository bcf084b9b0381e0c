import { z } from 'zod';
import { auditQuerySchema, auditEntrySchema } from '../admin/audit';
import { concernsSchema, serverHealthSchema } from '../admin/health';
import { pageSchema, reasonedSchema } from '../admin/lists';
import {
  matchQuerySchema,
  matchRecordSchema,
  inspectionQuerySchema,
  inspectionSchema,
  rewindSchema,
  ruledSchema,
  changedMatchesSchema,
} from '../admin/matches';
import { overviewSchema } from '../admin/overview';
import {
  forcedNameSchema,
  banSchema,
  unbanSchema,
  resetLinkSchema,
  hidingSchema,
  staffNoteSchema,
  roleChangeSchema,
  playerQuerySchema,
  playerRecordSchema,
  dossierSchema,
  setupSchema,
} from '../admin/players';
import {
  reportQuerySchema,
  reportRecordSchema,
  reportCaseSchema,
  resolutionSchema,
} from '../admin/reports';
import { adminSettingsSchema, settingsChangeSchema } from '../admin/settings';
import {
  tournamentQuerySchema,
  tournamentRecordSchema,
  tournamentRenamingSchema,
} from '../admin/tournaments';
import type { Declarations } from './declaration';

/** For staff. */
export const ADMIN_ROUTES = {
  'GET admin/audit': {
    summary: 'Search what staff have done',
    access: 'moderator',
    query: auditQuerySchema,
    reply: pageSchema(auditEntrySchema),
  },
  'GET admin/concerns': {
    summary: 'What about the server needs a person',
    access: 'moderator',
    reply: concernsSchema,
  },
  'GET admin/health': {
    summary: 'How the servers, their storage and their work are',
    access: 'admin',
    reply: serverHealthSchema,
  },
  'GET admin/matches': {
    summary: 'Search the matches',
    access: 'moderator',
    query: matchQuerySchema,
    reply: pageSchema(matchRecordSchema),
  },
  'GET admin/matches/:id': {
    summary: 'A match’s log with its actors. A look at live fleets is audited',
    access: 'moderator',
    query: inspectionQuerySchema,
    reply: inspectionSchema,
  },
  'POST admin/matches/:id/rewind': {
    summary: 'Rewind a match, or undo a rewind',
    access: 'admin',
    body: rewindSchema,
    reply: ruledSchema,
  },
  'POST admin/matches/:id/void': {
    summary: 'Take back a match’s result',
    access: 'admin',
    body: reasonedSchema,
    reply: ruledSchema,
  },
  'POST admin/matches/:id/unvoid': {
    summary: 'Restore a void match’s result',
    access: 'admin',
    body: reasonedSchema,
    reply: ruledSchema,
  },
  'POST admin/matches/:id/end': {
    summary: 'Close a match with no winner',
    access: 'admin',
    body: reasonedSchema,
    reply: ruledSchema,
  },
  'GET admin/overview': {
    summary: 'The server at a glance',
    access: 'moderator',
    reply: overviewSchema,
  },
  'POST admin/players/:id/rename': {
    summary: 'Rename a player',
    access: 'moderator',
    body: forcedNameSchema,
  },
  'POST admin/players/:id/ban': {
    summary: 'Ban a player, for good unless `until` is given',
    access: 'moderator',
    body: banSchema,
  },
  'POST admin/players/:id/unban': { summary: 'Lift a ban', access: 'moderator', body: unbanSchema },
  'POST admin/players/:id/sign-out': {
    summary: 'End all of a player’s sign-ins and API tokens',
    access: 'moderator',
    body: reasonedSchema,
  },
  'POST admin/players/:id/reset-link': {
    summary: 'Issue a password reset link',
    access: 'moderator',
    body: reasonedSchema,
    reply: resetLinkSchema,
  },
  'POST admin/players/:id/hide': {
    summary: 'Hide a player from the leaderboards, or show them',
    access: 'moderator',
    body: hidingSchema,
  },
  'POST admin/players/:id/notes': {
    summary: 'Leave a note for other staff',
    access: 'moderator',
    body: staffNoteSchema,
  },
  'POST admin/players/:id/role': {
    summary: 'Change a player’s role',
    access: 'admin',
    body: roleChangeSchema,
  },
  'POST admin/players/:id/erase': {
    summary: 'Erase a player',
    access: 'admin',
    body: reasonedSchema,
  },
  'POST admin/players/:id/void': {
    summary: 'Void every match of a player’s that counts',
    access: 'admin',
    body: reasonedSchema,
    reply: changedMatchesSchema,
  },
  'POST admin/players/:id/unvoid': {
    summary: 'Restore the matches that were voided on their account',
    access: 'admin',
    body: reasonedSchema,
    reply: changedMatchesSchema,
  },
  'GET admin/players': {
    summary: 'Search the players',
    access: 'moderator',
    query: playerQuerySchema,
    reply: pageSchema(playerRecordSchema),
  },
  'GET admin/players.csv': {
    summary: 'Every page of that search, as CSV',
    access: 'moderator',
    query: playerQuerySchema,
    reply: z.string(),
  },
  'GET admin/players/:id': {
    summary: 'What is known of a player',
    access: 'moderator',
    reply: dossierSchema,
  },
  'GET admin/reports': {
    summary: 'The queue of reports',
    access: 'moderator',
    query: reportQuerySchema,
    reply: pageSchema(reportRecordSchema),
  },
  'GET admin/reports/:id': {
    summary: 'A report with its evidence',
    access: 'moderator',
    reply: reportCaseSchema,
  },
  'POST admin/reports/:id/resolve': {
    summary: 'Uphold a report, with an action or none',
    access: 'moderator',
    body: resolutionSchema,
  },
  'POST admin/reports/:id/dismiss': {
    summary: 'Dismiss a report',
    access: 'moderator',
    body: reasonedSchema,
  },
  'POST admin/reports/:id/escalate': {
    summary: 'Pass a report to the admins',
    access: 'moderator',
    body: reasonedSchema,
  },
  'GET admin/settings': {
    summary: 'The site’s settings, and which of them flags fix',
    access: 'admin',
    reply: adminSettingsSchema,
  },
  'PATCH admin/settings': {
    summary: 'Change some of the site’s settings, on every server',
    access: 'admin',
    body: settingsChangeSchema,
    reply: adminSettingsSchema,
  },
  'GET admin/tournaments': {
    summary: 'Search the tournaments',
    access: 'moderator',
    query: tournamentQuerySchema,
    reply: pageSchema(tournamentRecordSchema),
  },
  'POST admin/tournaments/:id/rename': {
    summary: 'Rename a tournament',
    access: 'moderator',
    body: tournamentRenamingSchema,
  },
  'POST admin/tournaments/:id/cancel': {
    summary: 'Cancel a tournament, and end its matches',
    access: 'admin',
    body: reasonedSchema,
  },
  'POST admin/setup': { summary: 'Become the first admin', access: 'account', body: setupSchema },
} as const satisfies Declarations;
