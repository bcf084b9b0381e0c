import type { Declarations } from './declaration';

/** Challenges, and the lobby. */
export const CHALLENGE_ROUTES = {} as const satisfies Declarations;
