import type { Declarations } from './declaration';

export const PREVIEW_ROUTES = {} as const satisfies Declarations;
