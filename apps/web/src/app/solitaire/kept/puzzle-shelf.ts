import { computed, inject, Injectable } from '@angular/core';
import type { Level } from '@battleship/solitaire/plain';
import { numberIn } from '../../stored-values';
import { isUnderWay, keptPuzzleIn, type KeptPuzzle } from './kept-puzzle';
import { PuzzleStorage } from './puzzle-storage';

/** How many of each sort are kept. Those played longest ago go first. */
const ROOM = { solvedDaily: 1100, solved: 300, underWay: 30, glancedAt: 20 };

function sortOf(kept: KeptPuzzle): string {
  if (kept.solvedInMs !== null) return kept.date ? 'solvedDaily' : 'solved';
  return isUnderWay(kept) ? 'underWay' : 'glancedAt';
}

const puzzleKey = (code: string): string => `puzzle.${code}`;
const bestKey = (size: number, level: Level): string => `best.${size}.${level}`;
const timeIn = (stored: unknown): number | undefined =>
  numberIn(stored, { min: 0, max: Number.MAX_SAFE_INTEGER });

/** The puzzles that have been opened in this browser, and its best times. */
@Injectable({ providedIn: 'root' })
export class PuzzleShelf {
  private readonly storage = inject(PuzzleStorage);

  /** The latest first. */
  readonly puzzles = computed(() =>
    this.storage
      .keysUnder(puzzleKey(''))
      .flatMap((key) => keptPuzzleIn(this.storage.read(key)) ?? [])
      .sort((a, b) => b.playedAt - a.playedAt),
  );

  find(code: string): KeptPuzzle | undefined {
    return keptPuzzleIn(this.storage.read(puzzleKey(code)));
  }

  dailyOf(date: string): KeptPuzzle | undefined {
    return this.puzzles().find((kept) => kept.date === date);
  }

  /** One that is here already keeps its progress. */
  add(opened: KeptPuzzle): void {
    this.change(opened, (kept) => ({ ...kept, date: opened.date ?? kept.date }));
    for (const [sort, room] of Object.entries(ROOM)) {
      const others = this.puzzles().filter((kept) => sortOf(kept) === sort);
      for (const { code } of others.slice(room)) if (code !== opened.code) this.remove(code);
    }
  }

  /** Changes the puzzle as it is stored now, or as it was last `known` if it has been removed since. */
  change(known: KeptPuzzle, change: (kept: KeptPuzzle) => KeptPuzzle): void {
    const key = puzzleKey(known.code);
    const kept = keptPuzzleIn(this.storage.readAfresh(key)) ?? known;
    this.storage.write(key, { ...change(kept), playedAt: Date.now() });
  }

  remove(code: string): void {
    this.storage.remove(puzzleKey(code));
  }

  bestMs(size: number, level: Level): number | undefined {
    return timeIn(this.storage.read(bestKey(size, level)));
  }

  /** Keeps the time if it is the best so far, and says whether it is. */
  offerBest(size: number, level: Level, ms: number): boolean {
    const key = bestKey(size, level);
    const isBest = ms < (timeIn(this.storage.readAfresh(key)) ?? Infinity);
    if (isBest) this.storage.write(key, ms);
    return isBest;
  }
}
