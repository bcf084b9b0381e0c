import type { Declarations } from './declaration';

/** The pictures that go with links: PNG files of 1200 x 630 pixels. */
export const PREVIEW_ROUTES = {
  'GET matches/:id/picture': {
    summary: 'A match as an onlooker sees it, as a PNG',
    access: 'reader',
  },
} as const satisfies Declarations;
