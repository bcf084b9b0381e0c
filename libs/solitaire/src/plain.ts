// What a page's main thread needs. Through `index.ts` it would download the solver and the generator.
export { checkPuzzle } from './puzzle/check-puzzle';
export { fromCode, toCode } from './puzzle/link-code';
export * from './puzzle/puzzle';
export * from './puzzle/solution';
export type { Contradiction, Reason, Step } from './deduce/deduction';
export * from './deduce/level';
export * from './generate/daily';
export * from './generate/recipe';
export type * from './hints/advice';
export { squaresIn, totalOf, type Axis, type Line } from './marks/line';
export * from './marks/marks';
export {
  isSolved,
  progressOf,
  type LineProgress,
  type Progress,
  type Shape,
} from './marks/progress';
