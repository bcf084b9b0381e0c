import type { Declarations } from './declaration';

/** Bots’ own accounts. */
export const BOT_ROUTES = {} as const satisfies Declarations;
