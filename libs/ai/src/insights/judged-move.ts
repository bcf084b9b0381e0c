import type { Move, Sector } from '@battleship/engine';
import { isAutomatic, nearnessOf, type ShotReview } from '../review/judge-moves';
import { habitOf, type HabitCode } from './habits';

/** A move of a captain's own choosing, with what its review says. */
export interface JudgedMove extends Pick<Move, 'act' | 'aimedIn'> {
  /** Its place in the battle, from 1. */
  readonly number: number;
  /** The rival's, as it was known when the move was aimed. */
  readonly sector: Sector;
  readonly review: ShotReview;
  /** The part of a shot that it threw away: three quarters, if it had a quarter of the best chance. */
  readonly loss: number;
  /** `null` if it was near enough to the best to be put down to nothing. */
  readonly habit: HabitCode | null;
}

/** A smaller loss than this is no more than an eye's error. */
const LEAST_COSTLY_LOSS = 0.2;

/** `null` for a shot that the clock fired. `salvo` has all the moves of its turn. */
export function judgedMove(
  { act, aimedIn }: Move,
  number: number,
  review: ShotReview,
  salvo: readonly Move[],
): JudgedMove | null {
  if (isAutomatic(act)) return null;
  const { sector } = aimedIn.captain(act.target);
  const loss = 1 - nearnessOf(review);
  const aimedAt = salvo.map((move) => move.act.square);
  const habit = loss >= LEAST_COSTLY_LOSS ? habitOf(sector, act.square, review, aimedAt) : null;
  return { act, aimedIn, number, sector, review, loss, habit };
}

/** Of two that lost as much, the one that passed up the better chance comes first. */
export const worstFirst = (a: JudgedMove, b: JudgedMove): number =>
  b.loss - a.loss || b.review.bestChance - a.review.bestChance;
