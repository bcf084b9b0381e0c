import { previewText as t } from '@battleship/words';
import { element } from '../markup';
import { PICTURE } from '../subject';
import type { Placed, TournamentSubject } from '../tournament-subject';
import { tournamentNewsOf } from '../wording';
import { drawBrand, drawCard, drawFaceAt, MARGIN, RIGHT } from './card';
import { drawFleet } from './invitation-card';
import { drawText, legible } from './lettering';
import { PALETTE } from './palette';

const COLUMN = { x: MARGIN, width: 600 };
const STEP_WIDTH = 300;
const STEPS = [
  { rank: 1, x: 450, height: 200, face: 130, metal: '#f0c24f' },
  { rank: 2, x: 138, height: 165, face: 100, metal: '#d3dde6' },
  { rank: 3, x: 762, height: 140, face: 100, metal: '#dc9a62' },
];
const MOST_FACES = 3;
/** A longer name would be set too small on one line. */
const ONE_LINE = 22;

const nameOf = ({ name, rank }: Placed): string => legible(name, t('numbered', { number: rank }));

function linesOf(name: string): string[] {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const offCentre = (at: number): number => Math.abs(at - name.length / 2);
  const [cut] = spaces.sort((a, b) => offCentre(a) - offCentre(b));
  return name.length <= ONE_LINE || cut === undefined
    ? [name]
    : [name.slice(0, cut), name.slice(cut + 1)];
}

function drawStep(
  { x, height, face, metal, rank }: (typeof STEPS)[number],
  holders: Placed[],
): string[] {
  const [first] = holders;
  if (!first) return [];
  const [top, middle] = [PICTURE.height - height, x + STEP_WIDTH / 2];
  const shown = holders.slice(0, MOST_FACES);
  const side = Math.min(face, 260 / shown.length);
  const left = middle - (shown.length * (side + 10) - 10) / 2;
  const line = { x: middle, width: STEP_WIDTH - 24, anchor: 'middle' } as const;
  const names = t('sharers', { name: nameOf(first), others: holders.length - 1 });
  return [
    element('rect', { x, y: top, width: STEP_WIDTH, height, fill: PALETTE.surface }),
    element('rect', { x, y: top, width: STEP_WIDTH, height: 10, fill: metal }),
    ...shown.map((holder, at) =>
      drawFaceAt(holder.face, { x: left + at * (side + 10), y: top - side - 12, side }),
    ),
    drawText(String(rank), {
      ...line,
      y: top + height / 2 + 5,
      size: height / 2.6,
      isDisplay: true,
      fill: metal,
    }),
    drawText(names, { ...line, y: top + height / 2 + 48, size: 32 }),
  ];
}

function drawPodium(subject: TournamentSubject, name: string): string[] {
  const line = { x: PICTURE.width / 2, width: RIGHT - MARGIN, anchor: 'middle' } as const;
  return [
    drawText(name, { ...line, y: 180, size: 68, isDisplay: true }),
    drawText(tournamentNewsOf(subject), { ...line, y: 238, size: 28, fill: PALETTE.quiet }),
    ...STEPS.flatMap((step) =>
      drawStep(
        step,
        subject.podium.filter(({ rank }) => rank === step.rank),
      ),
    ),
  ];
}

function drawField(subject: TournamentSubject, name: string): string[] {
  const { code, formatName, rulesName, phase, playerCount: count, rules } = subject;
  const lines = linesOf(name);
  const terms = t('tournamentTerms', { format: formatName, rules: rulesName });
  return [
    ...lines.map((text, at) =>
      drawText(text, {
        ...COLUMN,
        y: 250 - 68 * (lines.length - 1 - at),
        size: 60,
        isDisplay: true,
      }),
    ),
    drawText(terms, { ...COLUMN, y: 302, size: 28, fill: PALETTE.quiet }),
    ...(code === null
      ? [drawText(t(`tournament.${phase}`), { ...COLUMN, y: 440, size: 56, fill: PALETTE.brass })]
      : [
          drawText(t('joinWithCode'), { ...COLUMN, y: 372, size: 24, fill: PALETTE.quiet }),
          drawText(code, { ...COLUMN, y: 472, size: 104, fill: PALETTE.brass }),
        ]),
    drawText(t('entrants', { count }), { ...COLUMN, y: 534, size: 28 }),
    drawFleet(rules),
  ];
}

export function drawTournament(subject: TournamentSubject, brand: string): string {
  const name = legible(subject.name, t('aTournament'));
  const draw = subject.podium.length > 0 ? drawPodium : drawField;
  return drawCard(drawBrand(brand, MARGIN, 56), ...draw(subject, name));
}
