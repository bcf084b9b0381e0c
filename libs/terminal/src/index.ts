export type { Deck } from './deck/deck';
export { FullScreen, type Look, type Size } from './deck/full-screen';
export { LineByLine } from './deck/line-by-line';
export { NARROW, WIDTH } from './draw/line';
export type { Port } from './ports/port';
export { HomePort, type SaveMatch } from './ports/home-port';
export { play } from './play';
