// What a page's main thread needs. Through `index.ts` it would download the solver and the generator.
export { checkPuzzle } from './puzzle/check-puzzle';
export { fromCode, toCode } from './puzzle/link-code';
export * from './puzzle/puzzle';
export * from './puzzle/solution';
