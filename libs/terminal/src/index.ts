// The two sources have entry points of their own, `/offline` and `/online`. From here, the offline
// one's schemas would put all of zod into the web app's first download.
export type { Display } from './display/display';
export { FullScreen, type Look, type Size } from './display/full-screen';
export { LineByLine } from './display/line-by-line';
export { NARROW, WIDTH } from './draw/line';
export { inAscii, withPlainPunctuation } from './draw/plain-text';
export { play } from './play';
export type { MatchSource } from './sources/match-source';
export type { MatchFiles } from './sources/match-files';
