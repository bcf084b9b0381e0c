import type { PresetName } from './presets';
import type { AiLevel } from './rules';

/** The leaderboards that are ordered by a rating. Each has a rating of its own. */
export const LADDERS = ['rating', 'sprint', 'bots'] as const;
export type Ladder = (typeof LADDERS)[number];

/** Which of a player's ratings a duel under this preset is played for. Sprint's measures speed. */
export function ladderFor(preset: PresetName, isBotAccount = false, isSlow = false): Ladder {
  if (isBotAccount) return 'bots';
  return preset === 'sprint' && !isSlow ? 'sprint' : 'rating';
}

/** How far one performance strays from a rating, which sets what a lead of so many points is worth. */
export const RATING_BETA = 125;

/** The rules under which the AIs were measured, and so the only ones under which they are rated. */
export const AI_RATED_PRESET: PresetName = 'classic';

/** Where each level stands on the bots' ladder, as `tools/ai-ratings` works it out. */
export const AI_RATINGS: Readonly<Record<AiLevel, number>> = {
  recruit: 1199,
  officer: 1500,
  captain: 1608,
  admiral: 1645,
};
