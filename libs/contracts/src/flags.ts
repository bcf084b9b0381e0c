export const FLAG_PATTERNS = [
  'cross',
  'saltire',
  'band',
  'stripes',
  'diagonal',
  'chequer',
  'chevron',
  'diamond',
  'disc',
  'star',
  'waves',
  'anchor',
] as const;

export const FLAG_COLOURS = [
  'red',
  'orange',
  'yellow',
  'green',
  'sky',
  'blue',
  'violet',
  'black',
  'white',
] as const;

export type FlagPattern = (typeof FLAG_PATTERNS)[number];
export type FlagColour = (typeof FLAG_COLOURS)[number];

/** A pattern in the colour `charge`, on a ground of the colour `field`. */
export interface Flag {
  readonly pattern: FlagPattern;
  readonly field: FlagColour;
  readonly charge: FlagColour;
}
