/** What a square can show. */
export type Sight =
  'water' | 'miss' | 'hit' | 'wreck' | 'ship' | 'free' | 'contact' | 'marked' | 'clash';

/** The characters that a terminal can draw. Every symbol is two columns wide. */
export interface Glyphs {
  readonly symbols: Readonly<Record<Sight, string>>;
  readonly across: string;
  readonly down: string;
  /** Top left, top right, bottom left, bottom right. */
  readonly corners: readonly [string, string, string, string];
  readonly block: string;
}

export const ASCII: Glyphs = {
  symbols: {
    water: ' ~',
    miss: ' o',
    hit: ' X',
    wreck: ' X',
    ship: ' S',
    free: ' .',
    contact: ' ?',
    marked: ' #',
    clash: ' !',
  },
  across: '-',
  down: '|',
  corners: ['+', '+', '+', '+'],
  block: '#',
};

export const BOXED: Glyphs = {
  ...ASCII,
  across: '─',
  down: '│',
  corners: ['┌', '┐', '└', '┘'],
  block: '█',
};

export const EMOJI: Glyphs = {
  ...BOXED,
  symbols: {
    water: '🌊',
    miss: '💦',
    hit: '💥',
    wreck: '💥',
    ship: '🚢',
    free: ' .',
    contact: '❓',
    marked: '🎯',
    clash: '🚫',
  },
};
