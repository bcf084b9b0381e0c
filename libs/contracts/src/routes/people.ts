import type { Declarations } from './declaration';

/** Finding, following and blocking players. */
export const PEOPLE_ROUTES = {} as const satisfies Declarations;
