import { drawFace, drawSide, DRAWING_SIDE, type Drawing, type Somebody } from '@battleship/art';
import type { Side } from '@battleship/engine';
import { element } from '../markup';
import { PICTURE } from '../subject';
import { drawText, emsOf } from './lettering';
import { PALETTE } from './palette';

export const MARGIN = 56;
export const RIGHT = PICTURE.width - MARGIN;

/** A square on the card, by its top left corner. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

/** Puts what was drawn in a square of so many units into its place. */
export function placed({ x, y, side }: Place, units: number, ...parts: string[]): string {
  return element('g', { transform: `translate(${x} ${y}) scale(${side / units})` }, ...parts);
}

/** Lines across and down a rectangle, this far apart. */
export function gridPath(width: number, height: number, step: number): string {
  const within = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / step) - 1 }, (_, index) => (index + 1) * step);
  return [
    ...within(width).map((x) => `M${x} 0v${height}`),
    ...within(height).map((y) => `M0 ${y}h${width}`),
  ].join('');
}

function drawAt(drawing: Drawing, place: Place): string {
  const shapes = drawing.map(({ d, fill = 'none', stroke, width }) =>
    element('path', { d, fill, stroke, 'stroke-width': width }),
  );
  return placed(place, DRAWING_SIDE, ...shapes);
}

export function drawFaceAt(face: Somebody, place: Place): string {
  return drawAt(drawFace(face), place);
}

export function drawBadgeAt(side: Side, place: Place): string {
  return drawAt(drawSide(side), place);
}

/** The crosshair of the game's icon. */
export function drawEmblem(place: Place): string {
  const brass = { fill: 'none', stroke: PALETTE.brass, 'stroke-width': 4 };
  return placed(
    place,
    56,
    element('circle', { cx: 28, cy: 28, r: 17, ...brass }),
    element('path', { d: 'M28 2v14M28 54V40M2 28h14M54 28H40', ...brass }),
    element('circle', { cx: 28, cy: 28, r: 5, fill: PALETTE.flame }),
  );
}

const BRAND = { indent: 44, size: 28, mostWidth: 300 };

export function brandWidth(brand: string): number {
  return Math.min(BRAND.mostWidth, BRAND.indent + BRAND.size * emsOf(brand, true));
}

/** The emblem and the brand, which is the site's name or else the game's, 36 pixels high. */
export function drawBrand(brand: string, x: number, y: number): string {
  return (
    drawEmblem({ x, y, side: 36 }) +
    drawText(brand, {
      x: x + BRAND.indent,
      y: y + 28,
      size: BRAND.size,
      width: BRAND.mostWidth - BRAND.indent,
      isDisplay: true,
      fill: PALETTE.brass,
    })
  );
}

/** A whole picture: these parts on the chart paper that the site has. */
export function drawCard(...parts: string[]): string {
  const { width, height } = PICTURE;
  const ends = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', width, height, ...ends },
    element('rect', { width, height, fill: PALETTE.page }),
    element('path', { d: gridPath(width, height, 60), stroke: PALETTE.pageLine }),
    element('rect', { width, height: 8, fill: PALETTE.brass }),
    ...parts,
  );
}
