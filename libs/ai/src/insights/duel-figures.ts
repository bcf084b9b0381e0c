import {
  battleOf,
  type Battle,
  type MatchEvent,
  type Seat,
  type Square,
  type Weapon,
} from '@battleship/engine';
import { positionOf, type DrillPosition } from '../drills/position';
import { unresolvedHits } from '../levels/unresolved-hits';
import { judgeMoves } from '../review/judge-moves';
import { toFourPlaces } from '../review/judge-use';
import { judgeAim } from '../review/review';
import { luckOf } from '../review/sum-up';
import type { HabitCode } from './habits';
import { judgedMove, worstFirst, type JudgedMove } from './judged-move';
import { worstShots, type WorstShot } from './worst-shots';

/** Raise this when a duel's figures would come out differently, so that stored ones are worked out again. */
export const FIGURES_METHOD = 1;

/** So many moves are enough to show a habit. */
export const MOVES_TO_SHOW = 3;

/** Boards with fewer shots between them look alike. */
const SHOTS_APART = 6;

export interface PhaseFigures {
  readonly moves: number;
  readonly accuracy: number | null;
}

export interface ShownMove {
  /** Its place in the battle, from 1. */
  readonly move: number;
  /** The seat that it was aimed at, whose sector `position` is. */
  readonly target: Seat;
  readonly position: DrillPosition;
  readonly square: Square;
  readonly bestSquare: Square;
  readonly hitChance: number;
  readonly bestChance: number;
  readonly loss: number;
  readonly weapon?: Weapon;
}

export interface HabitCost {
  readonly code: HabitCode;
  /** How many moves were put down to it. */
  readonly count: number;
  /** Shots wasted: the sum of those moves' losses. */
  readonly cost: number;
}

/** How one captain shot in one duel, as plain data. */
export interface SeatFigures {
  readonly seat: Seat;
  /** These three are the review's. */
  readonly accuracy: number | null;
  readonly luck: number;
  readonly hits: number;
  /** The moves of their own choosing that were made with no unexplained hit, and then the rest. */
  readonly hunting: PhaseFigures;
  readonly finishing: PhaseFigures;
  /** Costliest first, each with its worst moves. */
  readonly habits: readonly (HabitCost & { readonly moves: readonly ShownMove[] })[];
  readonly worstShots: readonly WorstShot[];
}

const lossOf = (moves: readonly JudgedMove[]): number =>
  moves.reduce((sum, { loss }) => sum + loss, 0);

function phaseOf(moves: readonly JudgedMove[]): PhaseFigures {
  const { length } = moves;
  return { moves: length, accuracy: length > 0 ? 1 - lossOf(moves) / length : null };
}

function shown({ number, act, sector, review, loss }: JudgedMove): ShownMove {
  return {
    move: number,
    target: act.target,
    position: positionOf(sector),
    square: act.square,
    bestSquare: review.bestSquare,
    hitChance: toFourPlaces(review.hitChance),
    bestChance: toFourPlaces(review.bestChance),
    loss: toFourPlaces(loss),
    ...(review.use && { weapon: review.use.weapon }),
  };
}

/** The first of these, preferring those whose boards do not look like one that is shown already. */
function toShow(moves: readonly JudgedMove[]): JudgedMove[] {
  const apart: JudgedMove[] = [];
  for (const move of moves) {
    const isAlike = ({ sector }: JudgedMove): boolean =>
      Math.abs(sector.impacts.length - move.sector.impacts.length) < SHOTS_APART;
    if (!apart.some(isAlike)) apart.push(move);
  }
  return [...new Set([...apart, ...moves])].slice(0, MOVES_TO_SHOW);
}

function habitsIn(moves: readonly JudgedMove[]): SeatFigures['habits'] {
  return [...new Set(moves.flatMap(({ habit }) => habit ?? []))]
    .map((code) => {
      const own = moves.filter(({ habit }) => habit === code).sort(worstFirst);
      const worst = toShow(own).map(shown);
      return { code, count: own.length, cost: lossOf(own), moves: worst };
    })
    .sort((a, b) => b.cost - a.cost);
}

function figuresOf({ opening, moves: all }: Battle, seat: Seat): SeatFigures {
  const moves = all.filter(({ act }) => act.seat === seat);
  const reviews = judgeMoves(moves, () => undefined, all.length);
  const aim = judgeAim({ opening, moves }, reviews, () => true);
  const chosen = moves.flatMap((move, index) => {
    const review = reviews[index];
    const salvo = moves.filter(({ aimedIn }) => aimedIn === move.aimedIn);
    return (review && judgedMove(move, all.indexOf(move) + 1, review, salvo)) ?? [];
  });
  const finishing = chosen.filter(({ sector }) => unresolvedHits(sector).length > 0);
  return {
    seat,
    accuracy: aim.accuracy,
    luck: luckOf(aim),
    hits: aim.hits,
    hunting: phaseOf(chosen.filter((move) => !finishing.includes(move))),
    finishing: phaseOf(finishing),
    habits: habitsIn(chosen),
    worstShots: worstShots(chosen),
  };
}

/** The figures of these seats in a finished duel, by what an onlooker knew. There are none without a battle. */
export function duelFigures(log: readonly MatchEvent[], seats: readonly Seat[]): SeatFigures[] {
  const battle = battleOf(log, 'onlooker');
  return battle ? seats.map((seat) => figuresOf(battle, seat)) : [];
}
