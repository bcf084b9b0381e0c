// Each area of the catalogue is imported by itself, as `@battleship/words/AREA`.
export type { PlainKey } from './area';
export { listOf, type Span } from './format';
