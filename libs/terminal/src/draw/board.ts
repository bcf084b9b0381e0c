import { sameSquare, type Chart, type Sector, type Square } from '@battleship/engine';
import { terminalText as t } from '@battleship/words';
import { beside, framed } from './frames';
import type { Glyphs, Sight } from './glyphs';
import { centred, line, toned, widthOf, type Line, type Piece, type Span, type Tone } from './line';

const TONES: Readonly<Record<Sight, Tone>> = {
  water: 'water',
  miss: 'strong',
  hit: 'danger',
  wreck: 'wreck',
  ship: 'heading',
  free: 'quiet',
  contact: 'frame',
  marked: 'good',
  clash: 'danger',
};

export interface BoardSpec {
  readonly title: Piece;
  readonly sector: Sector;
  readonly chart: Chart;
  /** What to show on some squares in place of what is there. */
  readonly overlay?: (square: Square) => Sight | null;
}

/** Open water, as sonar has left it. */
function soundedAt(sector: Sector, square: Square): Sight {
  if (sector.isClear(square)) return 'free';
  return sector.isInContact(square) ? 'contact' : 'water';
}

function sightOf(sector: Sector, square: Square): Sight {
  const [mark = 'open', ship] = [sector.markAt(square), sector.shipAt(square)];
  if (mark === 'open') return ship ? 'ship' : soundedAt(sector, square);
  return mark === 'hit' && ship?.isSunk ? 'wreck' : mark;
}

function symbol({ symbols }: Glyphs, sight: Sight): Span {
  return toned(TONES[sight], symbols[sight]);
}

/** One item for each sight. `more` names further sights or, with an empty word, leaves out one of the usual four. */
export function legend(glyphs: Glyphs, more: Partial<Record<Sight, string>> = {}): Line[] {
  const words: Partial<Record<Sight, string>> = {
    water: t('legend.water'),
    miss: t('legend.miss'),
    hit: t('legend.hit'),
    ship: t('legend.ship'),
    ...more,
  };
  const sights: readonly Sight[] = [
    'water',
    'miss',
    'hit',
    'ship',
    'free',
    'contact',
    'marked',
    'clash',
  ];
  return sights.flatMap((sight) => {
    const word = words[sight];
    return word
      ? [line({ ...symbol(glyphs, sight), text: glyphs.symbols[sight].trim() }, ` ${word}`)]
      : [];
  });
}

/** With no gap between squares, numbers of two figures are written downwards. */
function columnLabels(labels: readonly string[], gap: string): Line[] {
  const isStacked = gap === '' && labels.some((label) => label.length > 1);
  const rows = isStacked
    ? [0, 1].map((place) => labels.map((label) => label.padStart(2).charAt(place)))
    : [labels];
  return rows.map((row) =>
    line('   ', toned('quiet', row.map((label) => label.padStart(2) + gap).join(''))),
  );
}

export function board(
  glyphs: Glyphs,
  { title, sector, chart, overlay }: BoardSpec,
  isCompact: boolean,
): Line[] {
  const gap = isCompact ? '' : ' ';
  const latest = sector.impacts.at(-1)?.square;
  const cell = (square: Square): Line => {
    const { text, tone } = symbol(glyphs, overlay?.(square) ?? sightOf(sector, square));
    const isInverse = latest && sameSquare(latest, square);
    return line(text.startsWith(' ') ? ' ' : '', { text: text.trim(), tone, isInverse }, gap);
  };
  const rows = chart.rowLabels.map((label, row) =>
    line(
      toned('quiet', `${label.padStart(2)} `),
      ...chart.columnLabels.map((_, col) => cell({ row, col })),
    ),
  );
  // A small board's frame is widened for its title.
  const width = 6 + Math.max(sector.size * (2 + gap.length), widthOf(title));
  return framed(glyphs, title, [...columnLabels(chart.columnLabels, gap), ...rows], width);
}

/** Two boards, each in the middle of its half of the screen if it fits there. */
export function boardPair(
  glyphs: Glyphs,
  specs: readonly [BoardSpec, BoardSpec],
  width: number,
  isCompact: boolean,
): Line[] {
  const [left = [], right = []] = specs.map((spec) => board(glyphs, spec, isCompact));
  const half = Math.max(width / 2, widthOf(left[0] ?? ''));
  const inHalf = (lines: readonly Line[]): Line[] => lines.map((row) => centred(row, half));
  return beside(inHalf(left), inHalf(right), half);
}
