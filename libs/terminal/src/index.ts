export type { Display } from './display/display';
export { FullScreen, type Look, type Size } from './display/full-screen';
export { LineByLine } from './display/line-by-line';
export { NARROW, WIDTH } from './draw/line';
export { play } from './play';
export type { MatchSource } from './sources/match-source';
export type { MatchFiles } from './sources/match-files';
export { OfflineSource } from './sources/offline-source';
