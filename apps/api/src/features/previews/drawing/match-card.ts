import { SIDE_PAINT } from '@battleship/art';
import {
  battleStart,
  Ocean,
  replay,
  Sector,
  timeline,
  type Captain,
  type Match,
  type MatchEvent,
} from '@battleship/engine';
import { previewText as t, sideName } from '@battleship/words';
import { element } from '../markup';
import { PICTURE, type MatchSubject, type ShownCaptain } from '../subject';
import { lineUpOf, standingInWords, winnerOf } from '../wording';
import { brandWidth, drawBadgeAt, drawBrand, drawCard, drawFaceAt, MARGIN, RIGHT } from './card';
import { drawText, legible } from './lettering';
import { PALETTE } from './palette';
import { drawSea } from './sea';

/** A captain, with all that is drawn of them. */
interface Entry extends ShownCaptain, Pick<Captain, 'sector' | 'shots' | 'hits'> {
  readonly hasWon: boolean;
  /** From 1, in a match that has a winner. */
  readonly place: number | undefined;
}

const BODY = { top: 178, bottom: 596 };

/** A captain's face, or the badge of the side that they won for. */
function drawWinner({ face, side }: ShownCaptain): string {
  const place = { x: MARGIN, y: 46, side: 96 };
  return side === undefined ? drawFaceAt(face, place) : drawBadgeAt(side, place);
}

function drawHeading(subject: MatchSubject, brand: string): string[] {
  const winner = winnerOf(subject);
  const x = winner ? MARGIN + 116 : MARGIN;
  const name = winner?.side === undefined ? winner?.name : sideName(winner.side);
  const headline = name !== undefined ? t('wins', { name }) : lineUpOf(subject);
  const fill = winner ? PALETTE.brass : PALETTE.text;
  const brandX = RIGHT - brandWidth(brand);
  return [
    winner ? drawWinner(winner) : '',
    drawText(headline, { x, y: 98, size: 62, width: brandX - 30 - x, isDisplay: true, fill }),
    drawText(standingInWords(subject), { x, y: 140, size: 25, width: 900, fill: PALETTE.quiet }),
    drawBrand(brand, brandX, 62),
  ];
}

/** The two captains' figures, side by side between their boards. */
function drawFigures(entries: readonly Entry[]): string[] {
  const middle = PICTURE.width / 2;
  const rows = [
    [t('afloat'), ({ sector }: Entry) => sector.shipsAfloat],
    [t('hits'), ({ hits }: Entry) => hits],
    [t('shots'), ({ shots }: Entry) => shots],
  ] as const;
  return rows.flatMap(([label, figureOf], row) => {
    const [y, centred] = [305 + 122 * row, { anchor: 'middle', width: 100 } as const];
    const rule = { d: `M${middle - 140} ${y - 78}h280`, stroke: PALETTE.border };
    return [
      row > 0 ? element('path', rule) : '',
      drawText(label, { ...centred, x: middle, y: y - 10, size: 22, fill: PALETTE.quiet }),
      ...entries.map((entry, at) =>
        drawText(String(figureOf(entry)), {
          ...centred,
          x: middle + (at === 0 ? -104 : 104),
          y,
          size: 50,
          fill: entry.hasWon ? PALETTE.brass : PALETTE.text,
        }),
      ),
    ];
  });
}

function drawDuel(entries: readonly Entry[]): string[] {
  const side = 370;
  const boards = entries.flatMap(({ name, face, sector, hasWon }, at) => {
    const x = at === 0 ? MARGIN : RIGHT - side;
    return [
      drawFaceAt(face, { x, y: BODY.top, side: 38 }),
      drawText(name, { x: x + 50, y: BODY.top + 29, size: 27, width: side - 50 }),
      drawSea(sector, { x, y: BODY.bottom - side, side }, hasWon ? PALETTE.brass : PALETTE.edge),
    ];
  });
  return [...boards, ...drawFigures(entries)];
}

function colourOf({ seat }: Entry): string {
  return PALETTE.seats[seat] ?? PALETTE.edge;
}

/** The captains in the order in which they finished, each with the colour of their sector. */
function drawStandings(entries: readonly Entry[]): string[] {
  const height = BODY.bottom - BODY.top;
  const step = Math.min(84, (height + 8) / entries.length);
  const top = BODY.top + (height + 8 - step * entries.length) / 2;
  const ranked = entries.toSorted(
    (a, b) => (a.place ?? 0) - (b.place ?? 0) || (a.side ?? 0) - (b.side ?? 0),
  );
  return ranked.flatMap((entry, row) => {
    const { name, face, hits, shots, place, hasWon, side } = entry;
    const [y, middle] = [top + step * row, top + step * (row + 0.5) - 4];
    const box = { x: MARGIN, y, width: 430, height: step - 8, rx: 10, fill: PALETTE.surface };
    const x = MARGIN + (place === undefined ? 16 : 52);
    const [fill, words] = [
      hasWon ? PALETTE.brass : PALETTE.text,
      { x: x + 54, width: side === undefined ? 276 : 240 },
    ];
    return [
      element('rect', { ...box, stroke: hasWon ? PALETTE.brass : PALETTE.border }),
      place === undefined
        ? ''
        : drawText(String(place), { x: MARGIN + 18, y: middle + 10, size: 28, width: 30, fill }),
      drawFaceAt(face, { x, y: middle - 21, side: 42 }),
      drawText(name, { ...words, y: middle - 1, size: 24, fill }),
      drawText(t('hitsOf', { hits, shots }), {
        ...words,
        y: middle + 21,
        size: 17,
        fill: PALETTE.quiet,
      }),
      side === undefined ? '' : drawBadgeAt(side, { x: MARGIN + 354, y: middle - 17, side: 34 }),
      element('circle', { cx: MARGIN + 406, cy: middle, r: 9, fill: colourOf(entry) }),
    ];
  });
}

function drawOcean(entries: readonly Entry[], { rules }: Match): string[] {
  const { across, down } = new Ocean(entries.length, rules.size, rules.letters);
  const [left, gap] = [MARGIN + 460, 10];
  const [width, height] = [RIGHT - left + gap, BODY.bottom - BODY.top + gap];
  const step = Math.min(width / across, height / down);
  return entries.map((entry, at) => {
    const x = left + (width - step * across) / 2 + step * (at % across);
    const y = BODY.top + (height - step * down) / 2 + step * Math.floor(at / across);
    const place = { x, y, side: step - gap };
    if (entry.side === undefined) return drawSea(entry.sector, place, colourOf(entry));
    // The edge is the side's, so the captain's colour is a buoy on the corner, beside the badge.
    const buoy = {
      cx: x + 32,
      cy: y,
      r: 7,
      fill: colourOf(entry),
      stroke: PALETTE.page,
      'stroke-width': 2,
    };
    return [
      drawSea(entry.sector, place, SIDE_PAINT[entry.side]),
      drawBadgeAt(entry.side, { x: x - 6, y: y - 12, side: 28 }),
      element('circle', buoy),
    ].join('');
  });
}

/** `events` are an onlooker's, so a ship is known only once it has sunk or the match is over. */
export function drawMatch(
  told: MatchSubject,
  events: readonly MatchEvent[],
  brand: string,
): string {
  const captains = told.captains.map((captain) => ({
    ...captain,
    name: legible(captain.name, t('numbered', { number: captain.seat + 1 })),
  }));
  const subject = { ...told, captains };
  const match = replay(events);
  // A fleet that never came to battle may be laid out the same way next time.
  const wasFought = battleStart(timeline(events)) !== null;
  const placings = told.winner === null ? [] : (match.outcome?.placings ?? []);
  const entries = captains.flatMap((shown): Entry[] => {
    const captain = match.findCaptain(shown.seat);
    if (!captain) return [];
    const { seat, ownScore } = captain;
    const sector = wasFought ? captain.sector : Sector.empty(match.rules);
    const place = placings.find(({ seats }) => seats.includes(seat))?.place;
    return [
      { ...shown, ...ownScore, sector, place, hasWon: told.winner !== null && match.hasWon(seat) },
    ];
  });
  return drawCard(
    ...drawHeading(subject, brand),
    ...(subject.isParty
      ? [...drawStandings(entries), ...drawOcean(entries, match)]
      : drawDuel(entries)),
  );
}
