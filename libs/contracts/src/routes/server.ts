import { z } from 'zod';
import { healthSchema } from '../health';
import type { Declarations } from './declaration';

/** For whoever watches over a server. */
export const SERVER_ROUTES = {
  'GET health': {
    summary: 'Whether the server can store moves: 503 if it cannot',
    access: 'anyone',
    reply: healthSchema,
  },
  'GET metrics': {
    summary: 'Figures for Prometheus, given the metrics token',
    access: 'monitor',
    reply: z.string(),
  },
} as const satisfies Declarations;
