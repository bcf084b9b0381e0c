import type { Level } from '@battleship/solitaire/plain';
import { puzzleListText } from '@battleship/words';
import { digitsOf } from '../clock-digits';
import { shareMarked, type KeptPuzzle } from './kept/kept-puzzle';

export const timeInWords = (ms: number): string => digitsOf(Math.floor(ms / 1000));

export const puzzleLevelName = (level: Level): string => puzzleListText(`level.${level}`);

/** Its size, and its level if it has one. */
export function kindInWords({
  width,
  height,
  level,
}: Pick<KeptPuzzle, 'width' | 'height' | 'level'>): string {
  return level
    ? puzzleListText('sizeAndLevel', { width, height, level: puzzleLevelName(level) })
    : puzzleListText('size', { width, height });
}

export function stateInWords(kept: KeptPuzzle | undefined): string {
  if (kept && kept.solvedInMs !== null && (kept.ending || shareMarked(kept) === 0))
    return puzzleListText('solvedIn', { time: timeInWords(kept.solvedInMs) });
  if (!kept || shareMarked(kept) === 0) return puzzleListText('notStarted');
  return puzzleListText('marked', { share: shareMarked(kept) });
}
