export * from './plain';
export * from './solve/solve';
export { levelOf } from './deduce/deduce';
export { generate } from './generate/generate';
export { nextHint, type HintOptions } from './hints/next-hint';
