import type { SectorPosition } from '@battleship/contracts';
import { squareAt, squareIndex, squaresOf, type Square } from '@battleship/engine';

/** SVG path data for each kind of thing in a sector, where a square is one unit wide. */
export interface SectorPaths {
  /** Empty once every ship is shown. */
  readonly fog: string;
  readonly grid: string;
  readonly ships: string;
  readonly wrecks: string;
  readonly misses: string;
  readonly free: string;
  /** Round each of sonar's contacts. The water that it found clear is drawn as `free`. */
  readonly contacts: string;
  readonly flames: string;
  readonly cores: string;
}

/** These start from the middle of a square. A line of no length is drawn as a dot. */
const DOT = 'h0';
const FLAME =
  'm.04-.54c.04.26.38.36.38.66a.41.37 0 0 1-.82 0c0-.16.08-.3.17-.38l.09.14c.02-.16.06-.3.18-.42z';
const CORE = 'm0-.06c.08.12.19.19.19.3a.19.17 0 0 1-.38 0c0-.11.11-.18.19-.3z';

/** A blunt stern on the first square, and a pointed bow on the last. */
function hullOf({ row, col, direction, length }: SectorPosition['ships'][number]): string {
  const at = (along: number, aside: number): string =>
    direction === 'across' ? `${col + along},${row + aside}` : `${col + aside},${row + along}`;
  const [shoulder, bow] = [length - 0.75, length - 0.3];
  return [
    `M${at(0.25, 0.13)}L${at(shoulder, 0.13)}`,
    `Q${at(bow, 0.15)},${at(length - 0.04, 0.5)}Q${at(bow, 0.85)},${at(shoulder, 0.87)}`,
    `L${at(0.25, 0.87)}Q${at(0, 0.5)},${at(0.25, 0.13)}z`,
  ].join('');
}

/** A strip over each run of open squares in a row. */
function fogOver(marks: string, size: number): string {
  return Array.from({ length: size }, (_, row) =>
    Array.from(
      marks.slice(row * size, (row + 1) * size).matchAll(/\.+/g),
      ({ 0: run, index }) => `M${index},${row}h${run.length}v1H${index}z`,
    ).join(''),
  ).join('');
}

/** Just inside the part of a 3 × 3 that is on the chart. */
function frameRound({ row, col }: Square, size: number): string {
  const [from, to] = [
    (at: number) => Math.max(0, at - 1) + 0.12,
    (at: number) => Math.min(size, at + 2) - 0.12,
  ];
  return `M${from(col)},${from(row)}H${to(col)}V${to(row)}H${from(col)}z`;
}

/** One path for all the marks of a kind, so that a board is a few elements however full it is. */
export function pathsOf({ size, marks: told, ships, fleet, sonar }: SectorPosition): SectorPaths {
  const marks = Array.from(told, (mark, index) => (sonar?.clear.includes(index) ? '-' : mark)).join(
    '',
  );
  const wrecks = ships.filter(({ sunk }) => sunk);
  const burntOut = new Set(
    wrecks.flatMap((wreck) => squaresOf(wreck, wreck.length)).map((at) => squareIndex(at, size)),
  );
  const draw = (letter: string, shape: string): string =>
    Array.from(marks, (mark, index) => {
      if (mark !== letter || burntOut.has(index)) return '';
      const { row, col } = squareAt(index, size);
      return `M${col + 0.5},${row + 0.5}${shape}`;
    }).join('');
  const lines = Array.from({ length: size - 1 }, (_, index) => index + 1);
  return {
    fog: ships.length < fleet ? fogOver(marks, size) : '',
    grid: lines.map((at) => `M${at},0v${size}M0,${at}h${size}`).join(''),
    ships: ships.flatMap((ship) => (ship.sunk ? [] : hullOf(ship))).join(''),
    wrecks: wrecks.map(hullOf).join(''),
    misses: draw('o', DOT),
    free: draw('-', DOT),
    contacts: (sonar?.contacts ?? []).map((middle) => frameRound(middle, size)).join(''),
    flames: draw('x', FLAME),
    cores: draw('x', CORE),
  };
}
