import type { Square } from '@battleship/engine';
import { judge, type Drill } from '../drills/judge';
import { positionOf } from '../drills/position';
import { isRealQuestion } from '../drills/question';
import { worstFirst, type JudgedMove } from './judged-move';

/** A plain shot that went wrong, in a position that makes a drill. */
export interface WorstShot {
  readonly version: number;
  readonly move: number;
  readonly square: Square;
  /** From 0 to 1: the part of the best chance that it gave up. */
  readonly loss: number;
  readonly drill: Drill;
}

const MOST_IN_A_DUEL = 3;

/**
 * The worst shot of each habit, since the shots of one habit tend to come in a row, from positions
 * that are nearly the same. A salvo that had a right square among its shots has answered its question.
 */
export function worstShots(moves: readonly JudgedMove[]): WorstShot[] {
  const kept: { from: JudgedMove; drill: Drill }[] = [];
  for (const move of moves.filter(({ habit, review }) => habit && !review.use).sort(worstFirst)) {
    if (kept.length === MOST_IN_A_DUEL) break;
    const { habit, aimedIn, sector, review } = move;
    if (kept.some(({ from }) => from.habit === habit || from.aimedIn === aimedIn)) continue;
    const drill = { position: positionOf(sector), chances: review.chances, exact: review.exact };
    const wasAnswered = moves.some(
      (other) => other.aimedIn === aimedIn && judge(drill, other.act.square).isRight,
    );
    if (!wasAnswered && isRealQuestion(drill)) kept.push({ from: move, drill });
  }
  return kept.map(({ from: { act, number, loss }, drill }) => ({
    version: act.version,
    move: number,
    square: act.square,
    loss,
    drill,
  }));
}
