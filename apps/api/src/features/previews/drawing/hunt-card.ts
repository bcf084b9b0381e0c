import { HUNT_RULES, QUARRY_SEAT, replay, Sector, type MatchEvent } from '@battleship/engine';
import { previewText as t } from '@battleship/words';
import type { HuntSubject } from '../hunt-subject';
import { huntDateInWords, huntNewsOf } from '../wording';
import { drawBrand, drawCard, drawFaceAt, MARGIN, RIGHT } from './card';
import { drawText, legible } from './lettering';
import { PALETTE } from './palette';
import { drawSea } from './sea';

const SEA = { x: RIGHT - 510, y: 64, side: 510 };
const COLUMN = { x: MARGIN, width: 530 };
const TITLE = { ...COLUMN, size: 88, isDisplay: true };
const UNDER_TITLE = { ...COLUMN, size: 36, isDisplay: true, fill: PALETTE.brass };

/** The picture of every hunt that is still a secret: water at which nobody has fired. */
export function drawSecretHunt(brand: string): string {
  return drawCard(
    drawBrand(brand, MARGIN, SEA.y),
    drawText(t('dailyHunt'), { ...TITLE, y: 320 }),
    drawText(t('dailyMotto'), { ...UNDER_TITLE, y: 390 }),
    drawText(t('dailyOffer'), { ...COLUMN, y: 440, size: 24, fill: PALETTE.quiet }),
    drawSea(Sector.empty(HUNT_RULES), SEA),
  );
}

/** `events` are an onlooker's. */
export function drawHunt(
  subject: HuntSubject,
  events: readonly MatchEvent[],
  brand: string,
): string {
  const { hunter, date } = subject;
  const beside = { x: MARGIN + 96, width: COLUMN.width - 96 };
  return drawCard(
    drawBrand(brand, MARGIN, SEA.y),
    drawText(t('dailyHunt'), { ...TITLE, y: 270 }),
    drawText(huntDateInWords(date), { ...UNDER_TITLE, y: 335 }),
    drawFaceAt(hunter.face, { x: MARGIN, y: 410, side: 78 }),
    drawText(legible(hunter.name, t('aCaptain')), { ...beside, y: 443, size: 34 }),
    drawText(huntNewsOf(subject), { ...beside, y: 482, size: 25, fill: PALETTE.quiet }),
    drawSea(replay(events).captain(QUARRY_SEAT).sector, SEA),
  );
}
