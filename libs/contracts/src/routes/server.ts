import { z } from 'zod';
import { healthSchema } from '../health';
import { siteReplySchema } from '../site';
import type { Declarations } from './declaration';

/** About the server itself. */
export const SERVER_ROUTES = {
  'GET health': {
    summary: 'Whether the server can store moves: 503 if it cannot',
    access: 'anyone',
    reply: healthSchema,
  },
  'GET site': {
    summary: 'What the host says of this server: its name, rules and announcement',
    access: 'anyone',
    reply: siteReplySchema,
  },
  'GET metrics': {
    summary: 'Figures for Prometheus, given the metrics token',
    access: 'monitor',
    reply: z.string(),
  },
} as const satisfies Declarations;
