/** Easiest first. A puzzle's level is that of the hardest deduction that it needs. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];
