import type { Advice, Marks, Puzzle, Recipe } from '@battleship/solitaire/plain';
import type { Survey } from '../kept/kept-puzzle';

/** What the worker can be asked. */
export type Question =
  | { readonly kind: 'make'; readonly recipe: Recipe }
  | { readonly kind: 'survey'; readonly puzzle: Puzzle; readonly today: string }
  | { readonly kind: 'hint'; readonly puzzle: Puzzle; readonly marks: Marks };

export interface Answers {
  readonly make: Puzzle;
  readonly survey: Survey | 'impossible';
  readonly hint: Advice;
}
