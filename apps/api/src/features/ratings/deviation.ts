import { RATING_BETA } from '@battleship/engine';

/** On this scale a first duel between equals moves about 40 points, and a fiftieth about 20. */
export const NEW_RATING = { mu: 1500, sigma: 150 } as const;
export const MODEL = { beta: RATING_BETA, tau: 5 } as const;

/** Earlier duels than these would change a deviation by about a tenth of a point. */
export const DUELS_REMEMBERED = 500;

/** What is stored of a rated duel, from one player's side. */
export interface RatedDuel {
  /** Their rating less the rival's, beforehand. */
  readonly lead: number;
  readonly change: number;
  readonly rivalChange: number;
}

/**
 * The uncertainty of a rating after these duels, oldest first. It is worked out afresh, since what
 * one duel took off depended on those before it, which may since have been voided.
 *
 * Each step is what openskill's Plackett-Luce model does to the sigma of one of two players. The
 * rival's sigma is not stored, but a duel moves each rating in proportion to its variance,
 * and nobody's is above a newcomer's.
 */
export function deviationAfter(duels: readonly RatedDuel[]): number {
  return duels.reduce<number>((sigma, { lead, change, rivalChange }) => {
    const variance = sigma ** 2 + MODEL.tau ** 2;
    const share = change === 0 ? 1 : Math.abs(rivalChange / change);
    const rivalVariance = Math.min(variance * share, NEW_RATING.sigma ** 2 + MODEL.tau ** 2);
    const spread = Math.sqrt(variance + rivalVariance + 2 * MODEL.beta ** 2);
    const chance = 1 / (1 + Math.exp(-lead / spread));
    const learnt = chance * (1 - chance) * (Math.sqrt(variance) / spread) ** 3;
    return Math.sqrt(variance * (1 - learnt));
  }, NEW_RATING.sigma);
}
