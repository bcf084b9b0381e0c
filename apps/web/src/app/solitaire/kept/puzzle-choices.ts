import { computed, inject, Injectable } from '@angular/core';
import { ENDLESS_SIZES, LEVELS, type Known, type Level } from '@battleship/solitaire/plain';
import { booleanIn, fieldsOf, oneOf } from '../../stored-values';
import { PuzzleStorage } from './puzzle-storage';

interface Choices {
  /** Of the next endless puzzle. */
  readonly size: number;
  readonly level: Level;
  /** What the first tap on a square marks. */
  readonly pen: Known;
  readonly hidesTimer: boolean;
}

function choicesIn(stored: unknown): Choices {
  const was = fieldsOf(stored);
  return {
    size: oneOf(ENDLESS_SIZES, was.size) ?? 6,
    level: oneOf(LEVELS, was.level) ?? 'easy',
    pen: oneOf(['ship'], was.pen) ?? 'water',
    hidesTimer: booleanIn(was.hidesTimer) ?? false,
  };
}

/** How the player likes their puzzles. */
@Injectable({ providedIn: 'root' })
export class PuzzleChoices {
  private readonly storage = inject(PuzzleStorage);
  readonly current = computed(() => choicesIn(this.storage.read('choices')));

  change(changes: Partial<Choices>): void {
    this.storage.write('choices', { ...this.current(), ...changes });
  }
}
