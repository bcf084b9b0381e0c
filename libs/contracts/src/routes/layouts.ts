import { newLayoutSchema, ownLayoutsSchema, savedLayoutSchema } from '../layouts';
import type { Declarations } from './declaration';

/** None is open to an API token: whoever runs a bot could read where its owner's ships lie. */
export const LAYOUT_ROUTES = {
  'GET me/layouts': {
    summary: 'The caller’s saved layouts, and the last that they deployed',
    access: 'person',
    reply: ownLayoutsSchema,
  },
  'POST me/layouts': {
    summary: 'Save a layout by name',
    access: 'person',
    status: 201,
    body: newLayoutSchema,
    reply: savedLayoutSchema,
  },
  'DELETE me/layouts/:id': { summary: 'Delete a saved layout', access: 'person' },
} as const satisfies Declarations;
