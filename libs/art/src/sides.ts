import type { Side } from '@battleship/engine';
import { circle, type Drawing } from './drawing';

/** By side. None is a captain's colour, and dark ink can be read on each. */
export const SIDE_PAINT = ['#ff9d3c', '#4fe0e6', '#ff8ad0'] as const;
const INK = '#0b1a2b';

/** A shield, so as to be taken for neither a player's flag nor a seat's buoy. */
const SHIELD = 'M30 2 55 8v23c0 13-10 22-25 27C15 53 5 44 5 31V8z';

/** A star round the middle of the shield, with a point at the top. */
function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [radius, angle] = [index % 2 === 0 ? outer : inner, (Math.PI * index) / points];
    return `${(30 + radius * Math.sin(angle)).toFixed(1)} ${(29 - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}z`;
}

const RAYS =
  'M30 11v4m0 28v4M12 29h4m28 0h4M17.3 16.3l2.8 2.8m19.8 19.8 2.8 2.8m0-25.4-2.8 2.8M20.1 38.9l-2.8 2.8';

/** Each side is named for its emblem, so that colour is never the only sign. */
const EMBLEMS: readonly Drawing[] = [
  [
    { d: circle(30, 29, 9.5), fill: INK },
    { d: RAYS, stroke: INK, width: 4 },
  ],
  [{ d: 'M31 12A17 17 0 1 0 46 35 14.5 14.5 0 0 1 31 12z', fill: INK }],
  [{ d: star(5, 20, 8.4), fill: INK }],
];

/** The badge of one of a party's sides. */
export function drawSide(side: Side): Drawing {
  return [
    { d: SHIELD, fill: SIDE_PAINT[side] ?? INK },
    { d: SHIELD, stroke: INK, width: 2.5 },
    ...(EMBLEMS[side] ?? []),
  ];
}
