import {
  AI_LEVELS,
  AI_RATED_PRESET,
  PRESETS,
  RATING_BETA,
  seededRandom,
  type AiLevel,
  type Random,
} from '@battleship/engine';
import { hideFleet } from '../hiding/hide-fleet';
import { SHOOTERS } from '../levels/shooters';
import { shotsToClear } from './clear-sector';

/** How two levels did against each other. */
export interface Meeting {
  readonly one: AiLevel;
  readonly other: AiLevel;
  readonly games: number;
  /** By `one`. */
  readonly won: number;
}

/** The level that Play starts with stands where a new bot does. */
const ANCHOR = { level: 'officer', rating: 1500 } as const;
/** In the rating model, between two certain ratings, a lead of this many points is odds of e to 1. */
const SCALE = Math.SQRT2 * RATING_BETA;
const FITTING_ROUNDS = 1000;

function shotsAgainst(shooter: AiLevel, hider: AiLevel, random: Random): number {
  const { rules } = PRESETS[AI_RATED_PRESET];
  return shotsToClear(SHOOTERS[shooter], rules, hideFleet(hider, rules, random), random);
}

/** With one shot a turn, the duel goes to whoever needs fewer. They take turns to fire first. */
function meet(one: AiLevel, other: AiLevel, games: number, random: Random): Meeting {
  let won = 0;
  for (let game = 0; game < games; game++) {
    const lead = shotsAgainst(other, one, random) - shotsAgainst(one, other, random);
    if (lead > 0 || (lead === 0 && game % 2 === 0)) won++;
  }
  return { one, other, games, won };
}

/** Every level plays every other, each hiding and aiming as it does in a match. */
export function playRoundRobin(games: number, seed: number): Meeting[] {
  const random = seededRandom(seed);
  return AI_LEVELS.flatMap((one, index) =>
    AI_LEVELS.slice(0, index).map((other) => meet(one, other, games, random)),
  );
}

export function chanceOfWinning(lead: number): number {
  return 1 / (1 + Math.exp(-lead / SCALE));
}

/** The ratings under which these results are likeliest: each level is expected to win what it did win. */
export function fitRatings(meetings: readonly Meeting[]): Record<AiLevel, number> {
  const ratings = { recruit: 0, officer: 0, captain: 0, admiral: 0 };
  const played = meetings.reduce((sum, { games }) => sum + games, 0);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    for (const { one, other, games, won } of meetings) {
      const surprise = won - games * chanceOfWinning(ratings[one] - ratings[other]);
      // Ever smaller steps, so that the order of the meetings comes to make no difference.
      const step = (SCALE * surprise * (1 - round / FITTING_ROUNDS)) / played;
      ratings[one] += step;
      ratings[other] -= step;
    }
  }
  const shift = ANCHOR.rating - ratings[ANCHOR.level];
  for (const level of AI_LEVELS) ratings[level] = Math.round(ratings[level] + shift);
  return ratings;
}
