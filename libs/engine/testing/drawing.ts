import { placementOf } from '../src/layout/placement';

/** The fleet and layout of a drawn sector. Each letter is a ship; they are ordered alphabetically. */
export function drawn(picture: string) {
  const squares = picture
    .trim()
    .split(/\s+/)
    .flatMap((line, row) => [...line].map((letter, col) => ({ letter, row, col })));
  const letters = [...new Set(squares.map(({ letter }) => letter))].filter((l) => l !== '.').sort();
  const shapes = letters.map((name) => squares.filter(({ letter }) => letter === name));
  return {
    fleet: letters.map((name, index) => ({ name, length: shapes[index].length })),
    layout: shapes.map(placementOf),
  };
}

const SYMBOLS = { open: '.', miss: 'o', hit: 'X', free: '~' };

/** The marks in the top-left corner of a sector, a line a row. */
export function marksOf(sector, rows, cols) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => SYMBOLS[sector.markAt({ row, col })]).join(''),
  );
}
