import type { Seat } from '@battleship/engine';

const COLOURS = ['Red', 'Blue', 'Green', 'Yellow', 'Violet', 'White'];

/** The name of a party captain's colour. */
export function colourName(seat: Seat): string {
  return COLOURS[seat] ?? '';
}

/** The colour itself, as a design token. */
export function colourOf(seat: Seat): string {
  return `var(--captain-${seat})`;
}
