import type { Rules } from '@battleship/engine';
import { previewText as t } from '@battleship/words';
import type { InvitationSubject } from '../subject';
import { termsOf } from '../wording';
import { drawBrand, drawCard, drawFaceAt, MARGIN, RIGHT } from './card';
import { drawText, legible } from './lettering';
import { PALETTE } from './palette';
import { drawShip, drawWater, SQUARE } from './sea';

const COLUMN = { x: MARGIN, width: 600 };
const FLEET_SIDE = 440;

/** The ships that each captain will have, drawn up in rows on a patch of sea that holds them. */
export function drawFleet({ fleet }: Rules): string {
  const rows: number[] = [];
  const across = fleet.length > 6 ? Math.max(8, ...fleet.map(({ length }) => length)) : 0;
  const moored = fleet.map((ship) => {
    const taken = rows.at(-1);
    const col = taken !== undefined && taken + ship.length <= across ? taken : 0;
    rows[rows.length - (col > 0 ? 1 : 0)] = col + ship.length;
    return { ship, col, row: rows.length - 1 };
  });
  const size = Math.max(5, rows.length, ...rows) + 2;
  const top = Math.floor((size - rows.length) / 2);
  const ships = moored.map(({ ship, row, col }) =>
    drawShip(ship, `translate(${(col + 1) * SQUARE} ${(row + top) * SQUARE})`),
  );
  const place = { x: RIGHT - FLEET_SIDE, y: 99, side: FLEET_SIDE };
  return drawWater(size, place, PALETTE.edge, ...ships);
}

function drawChallenge({ captains: [host], rulesName, rules }: InvitationSubject): string[] {
  const name = legible(host?.name ?? '', t('somebody'));
  return [
    drawFaceAt(host?.face ?? {}, { x: MARGIN, y: 140, side: 136 }),
    drawText(t('challenges', { name }), { ...COLUMN, y: 346, size: 60, isDisplay: true }),
    drawText(rulesName, { ...COLUMN, y: 408, size: 32, fill: PALETTE.brass }),
    ...termsOf(rules).map((term, line) =>
      drawText(term, { ...COLUMN, y: 460 + 38 * line, size: 25, fill: PALETTE.quiet }),
    ),
  ];
}

function drawParty({ captains, code, rulesName }: InvitationSubject): string[] {
  const aboard = { x: MARGIN + 60 * captains.length, width: 250, y: 528 };
  return [
    drawText(t('joinParty'), { ...COLUMN, y: 205, size: 76, isDisplay: true }),
    drawText(rulesName, { ...COLUMN, y: 255, size: 28, fill: PALETTE.quiet }),
    drawText(t('roomCode'), { ...COLUMN, y: 330, size: 24, fill: PALETTE.quiet }),
    drawText(code, { ...COLUMN, y: 440, size: 120, fill: PALETTE.brass }),
    ...captains.map(({ face }, at) => drawFaceAt(face, { x: MARGIN + 60 * at, y: 495, side: 48 })),
    drawText(t('aboard', { count: captains.length }), { ...aboard, size: 25 }),
  ];
}

export function drawInvitation(subject: InvitationSubject, brand: string): string {
  return drawCard(
    drawBrand(brand, MARGIN, 56),
    ...(subject.isParty ? drawParty(subject) : drawChallenge(subject)),
    drawFleet(subject.rules),
  );
}
