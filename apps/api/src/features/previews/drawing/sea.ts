import { circle, silhouetteOf } from '@battleship/art';
import {
  allSquares,
  type Sector,
  type ShipClass,
  type Sounding,
  type Square,
} from '@battleship/engine';
import { element } from '../markup';
import { gridPath, placed, type Place } from './card';
import { PALETTE } from './palette';

/** The side of a square, in the units of a ship's silhouette. */
export const SQUARE = 100;

const FLAME =
  'M52 8C56 28 79 38 79 62A29 28 0 0 1 21 62C21 50 27 42 33 35 35 42 38 46 42 47 39 33 42 19 52 8z';
const FLAME_CORE = 'M51 48C54 57 64 61 64 71A14 13 0 0 1 36 71C36 61 47 57 51 48z';

export function drawShip(ship: ShipClass, transform: string, isWreck = false): string {
  const { hull, deck, lines } = silhouetteOf(ship);
  const paint = isWreck ? PALETTE.wreck : PALETTE.ship;
  return element(
    'g',
    { transform, stroke: paint.line, 'stroke-width': 3.5 },
    element('path', { d: hull, fill: paint.hull }),
    element('path', { d: deck, fill: paint.deck }),
    element('path', { d: lines, fill: 'none' }),
  );
}

/** A square grid of water, so many squares a side, under what is drawn on it. */
export function drawWater(size: number, place: Place, edge: string, ...parts: string[]): string {
  const units = size * SQUARE;
  const pixel = units / place.side;
  const frame = { width: units, height: units, rx: 8 * pixel };
  return placed(
    place,
    units,
    element('rect', { ...frame, fill: PALETTE.water }),
    element('path', {
      d: gridPath(units, units, SQUARE),
      stroke: PALETTE.chartLine,
      'stroke-width': pixel,
    }),
    element('rect', { ...frame, fill: 'none', stroke: edge, 'stroke-width': 3 * pixel }),
    ...parts,
  );
}

function drawMark(sector: Sector, square: Square): string {
  const at = `translate(${square.col * SQUARE} ${square.row * SQUARE})`;
  const mark = sector.markAt(square);
  if (mark === 'miss') {
    const ring = { fill: 'none', stroke: PALETTE.miss, 'stroke-width': 8 };
    return element('path', { transform: at, d: circle(50, 50, 14), ...ring });
  }
  if (sector.isClear(square))
    return element('path', {
      transform: at,
      d: 'M26 50q12-14 24 0t24 0',
      fill: 'none',
      stroke: PALETTE.sonar.clear,
      'stroke-width': 8,
    });
  if (mark !== 'hit' || sector.shipAt(square)?.isSunk) return '';
  return element(
    'g',
    { transform: at },
    element('path', { d: FLAME, fill: PALETTE.flame }),
    element('path', { d: FLAME_CORE, fill: PALETTE.flameCore }),
  );
}

/** A dashed frame round the part of its 3 × 3 that is on the chart. */
function drawContact({ square }: Sounding, size: number): string {
  const span = (at: number): number[] => [
    Math.max(0, at - 1) * SQUARE + 10,
    Math.min(size, at + 2) * SQUARE - 10,
  ];
  const [[left, right], [top, bottom]] = [span(square.col), span(square.row)];
  return element('path', {
    d: `M${left} ${top}H${right}V${bottom}H${left}z`,
    fill: 'none',
    stroke: PALETTE.sonar.contact,
    'stroke-width': 9,
    'stroke-dasharray': '24 26',
  });
}

/** One captain's waters, with the ships whose places the sector knows. */
export function drawSea(sector: Sector, place: Place, edge: string = PALETTE.edge): string {
  const ships = sector.ships.map((ship) => {
    if (!ship.placement) return '';
    const { row, col, direction } = ship.placement;
    const turn = direction === 'down' ? ` translate(${SQUARE}) rotate(90)` : '';
    return drawShip(ship, `translate(${col * SQUARE} ${row * SQUARE})${turn}`, ship.isSunk);
  });
  const marks = allSquares(sector.size).map((square) => drawMark(sector, square));
  const contacts = sector.contacts().map((sounding) => drawContact(sounding, sector.size));
  return drawWater(sector.size, place, edge, ...ships, ...marks, ...contacts);
}
