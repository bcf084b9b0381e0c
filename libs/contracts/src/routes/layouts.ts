import type { Declarations } from './declaration';

export const LAYOUT_ROUTES = {} as const satisfies Declarations;
