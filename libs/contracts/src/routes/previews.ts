import { z } from 'zod';
import { localeSchema } from '../values';
import type { Declarations } from './declaration';

const pngSchema = z.string().meta({ format: 'binary' });

/** `lang` outranks `Accept-Language`. */
const pictureQuerySchema = z.object({ lang: localeSchema.optional() });

/** The pictures that go with links: PNG files of 1200 x 630 pixels. */
export const PREVIEW_ROUTES = {
  'GET picture': {
    summary: 'The game’s own picture, as a PNG',
    access: 'anyone',
    query: pictureQuerySchema,
    reply: pngSchema,
  },
  'GET matches/:id/picture': {
    summary: 'A match as an onlooker sees it, as a PNG',
    access: 'reader',
    query: pictureQuerySchema,
    reply: pngSchema,
  },
  'GET tournaments/:id/picture': {
    summary: 'A tournament’s field or podium, as a PNG',
    access: 'reader',
    query: pictureQuerySchema,
    reply: pngSchema,
  },
  'GET invitations/:code/picture': {
    summary: 'What a room code invites to, as a PNG',
    access: 'reader',
    query: pictureQuerySchema,
    reply: pngSchema,
  },
} as const satisfies Declarations;
