export * from './arena';
export { type Contender, type Pair, shareFirstShot } from './first-shots';
export * from './swiss';
export type { SwissPlayer } from './swiss-field';
