import { isDate } from '@battleship/engine/plain';
import { LARGEST_GRID, LEVELS, type Level, type Mark } from '@battleship/solitaire/plain';
import { fieldsOf, numberIn, oneOf, textIn } from '../../stored-values';

/** What a solve did for the best time of its size and level, or why it did nothing. */
const ENDINGS = ['best', 'slower', 'hinted', 'again', 'unranked'] as const;
export type Ending = (typeof ENDINGS)[number];

/** It is `unknown` if the search ran out of time. */
const SOLUTIONS = ['one', 'several', 'unknown'] as const;

/** What was found out about a puzzle when it was made, or first opened. */
export interface Survey {
  readonly level: Level | null;
  readonly solutions: (typeof SOLUTIONS)[number];
  /** The day whose daily puzzle it is. */
  readonly date: string | null;
}

export interface KeptPuzzle extends Survey {
  /** Its link's code, which holds the whole puzzle. */
  readonly code: string;
  readonly width: number;
  readonly height: number;
  /** A letter for each square in reading order: see `LETTER_OF`. */
  readonly marks: string;
  /** The time on the timer, and the hints taken, in the present attempt. */
  readonly ms: number;
  readonly hints: number;
  /** `null` while the attempt goes on. */
  readonly ending: Ending | null;
  /** How long the first solve took. */
  readonly solvedInMs: number | null;
  readonly playedAt: number;
}

/** A given square has the capital. */
export const LETTER_OF: Readonly<Record<Mark, string>> = { unknown: '-', water: 'w', ship: 's' };

const SIDE = { min: 1, max: LARGEST_GRID };
const AMOUNT = { min: 0, max: Number.MAX_SAFE_INTEGER };

export function keptPuzzleIn(stored: unknown): KeptPuzzle | undefined {
  const was = fieldsOf(stored);
  const [code, marks, date] = [textIn(was.code), textIn(was.marks), textIn(was.date)];
  const [width, height] = [numberIn(was.width, SIDE), numberIn(was.height, SIDE)];
  if (!code || !width || !height || marks?.length !== width * height) return undefined;
  return {
    code,
    width,
    height,
    marks,
    level: oneOf(LEVELS, was.level) ?? null,
    solutions: oneOf(SOLUTIONS, was.solutions) ?? 'unknown',
    date: date && isDate(date) ? date : null,
    ms: numberIn(was.ms, AMOUNT) ?? 0,
    hints: numberIn(was.hints, AMOUNT) ?? 0,
    ending: oneOf(ENDINGS, was.ending) ?? null,
    solvedInMs: numberIn(was.solvedInMs, AMOUNT) ?? null,
    playedAt: numberIn(was.playedAt, AMOUNT) ?? 0,
  };
}

/** Of the squares that are not given, from 0 to 1. */
export function shareMarked({ marks }: KeptPuzzle): number {
  const own = marks.replace(/[A-Z]/g, '');
  return own.replaceAll(LETTER_OF.unknown, '').length / (own.length || 1);
}

export function isUnderWay(kept: KeptPuzzle): boolean {
  return kept.ending === null && shareMarked(kept) > 0;
}
