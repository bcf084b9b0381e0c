import { squareIndex, type Sector } from '@battleship/engine';
import type { Cell } from './spot';

/** Open squares, of which sonar has shown that at least one holds a ship. */
export type Contact = readonly Cell[];

/** A smaller share than this is what rounding leaves when equal counts are taken from each other. */
export const NOTHING = 1e-9;

const holds = (wider: Contact, narrower: Contact): boolean =>
  narrower.every((cell) => wider.includes(cell));

/**
 * The squares that may still hide a ship, and the contacts that still tell something: those that no
 * later hit explains, and that have no narrower contact inside them.
 */
export function readSoundings(sector: Sector): {
  isOpen: boolean[];
  contacts: Contact[];
} {
  const { marks, soundings, size } = sector;
  const isOpen = marks.map((mark) => mark === 'open');
  const unexplained: Contact[] = [];
  for (const sounding of soundings) {
    const cells = sounding.squares.map((square) => squareIndex(square, size));
    if (!sounding.contact) for (const cell of cells) isOpen[cell] = false;
    else if (sector.isUnexplained(sounding)) unexplained.push(cells);
  }
  const contacts = unexplained
    .map((cells) => cells.filter((cell) => isOpen[cell]))
    .sort((a, b) => a.length - b.length)
    .filter((cells, at, all) => !all.slice(0, at).some((earlier) => holds(cells, earlier)));
  return { isOpen, contacts };
}

/** The layouts that leave some squares empty, to be added to a count or taken from it. */
export interface Term {
  readonly sign: number;
  readonly water: readonly Cell[];
}

/**
 * By inclusion and exclusion, the layouts that cross every contact are all layouts, less those that
 * leave one contact empty, plus those that leave two empty, and so on. The first term is all layouts.
 */
export function termsOf(contacts: readonly Contact[]): Term[] {
  return contacts.reduce<Term[]>(
    (terms, contact) => [
      ...terms,
      ...terms.map(({ sign, water }) => ({ sign: -sign, water: [...water, ...contact] })),
    ],
    [{ sign: 1, water: [] }],
  );
}
