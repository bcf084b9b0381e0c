import type { Seat } from '@battleship/engine';
import { termText } from '@battleship/words';

const COLOURS = ['red', 'blue', 'green', 'yellow', 'violet', 'white'] as const;

/** The name of a party captain's colour. */
export function colourName(seat: Seat): string {
  const colour = COLOURS[seat];
  return colour ? termText(`colour.${colour}`) : '';
}

/** The colour itself, as a design token. */
export function colourOf(seat: Seat): string {
  return `var(--captain-${seat})`;
}
