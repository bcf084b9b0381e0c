import {
  huntCalendarQuerySchema,
  huntCalendarSchema,
  huntDaySchema,
  newHuntSchema,
} from '../daily';
import { joinedMatchSchema } from '../matches';
import type { Declarations } from './declaration';

/** The daily hunt. It is played as any match is. */
export const DAILY_ROUTES = {
  'POST daily': {
    summary: 'Open the caller’s hunt of a date, or find it again',
    access: 'player',
    status: 201,
    body: newHuntSchema,
    reply: joinedMatchSchema,
  },
  'GET daily/:date': {
    summary: 'A date’s hunt, with its result once the caller’s own has ended',
    access: 'reader',
    reply: huntDaySchema,
  },
  'GET me/daily': {
    summary: 'The caller’s streak, and a month of their hunts',
    access: 'player',
    query: huntCalendarQuerySchema,
    reply: huntCalendarSchema,
  },
} as const satisfies Declarations;
