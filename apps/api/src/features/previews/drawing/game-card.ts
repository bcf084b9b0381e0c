import { PRESETS, Sector, type Layout } from '@battleship/engine';
import { previewText as t } from '@battleship/words';
import { drawCard, drawEmblem, MARGIN, RIGHT } from './card';
import { drawText } from './lettering';
import { PALETTE } from './palette';
import { drawSea } from './sea';

const LAYOUT: Layout = [
  { row: 1, col: 1, direction: 'across' },
  { row: 3, col: 8, direction: 'down' },
  { row: 8, col: 4, direction: 'across' },
  { row: 4, col: 1, direction: 'down' },
  { row: 5, col: 4, direction: 'across' },
];

/** Each is a row and a column, as two digits. */
const SHOTS = [7, 13, 14, 20, 26, 33, 35, 48, 54, 55, 56, 63, 67, 72, 79, 85, 91, 98];

/** A battle that was never fought. */
function scene(): Sector {
  return SHOTS.reduce(
    (sector, at) => sector.withImpact(sector.resolve({ row: Math.floor(at / 10), col: at % 10 })),
    Sector.empty(PRESETS.classic.rules).withLayout(LAYOUT),
  );
}

/** The picture of any page that has none of its own. */
export function drawGame(brand: string): string {
  const [side, column] = [510, { x: MARGIN, width: 530 }];
  return drawCard(
    drawEmblem({ x: MARGIN, y: 130, side: 104 }),
    drawText(brand, { ...column, y: 345, size: 104, isDisplay: true }),
    drawText(t('motto'), { ...column, y: 420, size: 38, isDisplay: true, fill: PALETTE.brass }),
    drawText(t('offer'), { ...column, y: 468, size: 24, fill: PALETTE.quiet }),
    drawSea(scene(), { x: RIGHT - side, y: 64, side }),
  );
}
