import type { SectorPosition } from '@battleship/contracts';
import { squareIndex, squaresOf, type Square } from '@battleship/engine';

/** SVG path data for each kind of thing in a sector, where a square is one unit wide. */
export interface SectorPaths {
  readonly grid: string;
  readonly ships: string;
  readonly wrecks: string;
  readonly misses: string;
  readonly free: string;
  readonly flames: string;
  readonly cores: string;
}

/** These start from the middle of a square. A line of no length is drawn as a dot. */
const DOT = 'h0';
const FLAME =
  'm.04-.54c.04.26.38.36.38.66a.41.37 0 0 1-.82 0c0-.16.08-.3.17-.38l.09.14c.02-.16.06-.3.18-.42z';
const CORE = 'm0-.06c.08.12.19.19.19.3a.19.17 0 0 1-.38 0c0-.11.11-.18.19-.3z';

const middleOf = ({ row, col }: Square): string => `M${col + 0.5},${row + 0.5}`;

function keelOf(ship: SectorPosition['ships'][number]): string {
  return `${middleOf(ship)}${ship.direction === 'across' ? 'h' : 'v'}${ship.length - 1}`;
}

/** One path for all the marks of a kind, so that a board is a dozen elements however full it is. */
export function pathsOf({ size, marks, ships }: SectorPosition): SectorPaths {
  const wrecks = ships.filter(({ sunk }) => sunk);
  const burntOut = new Set(
    wrecks.flatMap((wreck) => squaresOf(wreck, wreck.length)).map((at) => squareIndex(at, size)),
  );
  const draw = (letter: string, shape: string): string =>
    Array.from(marks, (mark, index) =>
      mark === letter && !burntOut.has(index)
        ? middleOf({ row: Math.floor(index / size), col: index % size }) + shape
        : '',
    ).join('');
  const lines = Array.from({ length: size - 1 }, (_, index) => index + 1);
  return {
    grid: lines.map((at) => `M${at},0v${size}M0,${at}h${size}`).join(''),
    ships: ships.flatMap((ship) => (ship.sunk ? [] : keelOf(ship))).join(''),
    wrecks: wrecks.map(keelOf).join(''),
    misses: draw('o', DOT),
    free: draw('-', DOT),
    flames: draw('x', FLAME),
    cores: draw('x', CORE),
  };
}
