import {
  sameSquare,
  squareIndex,
  type Chart,
  type Mark,
  type Sector,
  type Square,
} from '@battleship/engine';
import { boardText, shipName } from '@battleship/words';
import { findingsOf } from '../weapons/findings';
import { drawnMarks } from './drawn-marks';
import type { Suggested } from './suggestions';

export interface Cell {
  readonly square: Square;
  readonly index: number;
  readonly label: string;
  readonly description: string;
  readonly mark: Mark;
  readonly isAimed: boolean;
  readonly isInReach: boolean;
  /** Its place among the standing orders, from 1, or 0. */
  readonly order: number;
  readonly isHatched: boolean;
  /** A colour. It is not set through a custom property, which every mark would inherit and be restyled for. */
  readonly shade: string | null;
}

/** What a screen lays over a sector. The board's inputs say what each is. */
interface Markings {
  readonly aim: readonly Square[];
  readonly inReach: readonly Square[];
  readonly orders: readonly Square[];
  readonly suggestions: readonly Suggested[];
  readonly hatched: readonly Square[];
  readonly heat: readonly number[];
}

/** Most squares are nearly as likely as the best, so an even scale would shade them all alike. */
const HEAT_CONTRAST = 3;

/** A board's squares, row by row, each with what it tells a screen reader. */
export function cellsOf(sector: Sector, chart: Chart, markings: Markings): Cell[][] {
  const [known, findings] = [drawnMarks(sector), findingsOf(sector)];
  const hottest = Math.max(...markings.heat);

  const cellAt = (square: Square): Cell => {
    const isHere = (other: Square): boolean => sameSquare(other, square);
    const label = chart.label(square);
    const mark = sector.markAt(square) ?? 'open';
    const ship = sector.shipAt(square);
    const isAimed = markings.aim.some(isHere);
    const isInReach = markings.inReach.some(isHere);
    const order = 1 + markings.orders.findIndex(isHere);
    const isHatched = markings.hatched.some(isHere);
    const index = squareIndex(square, sector.size);
    const isSunk = ship?.isSunk === true || known[index] === 'wreckage';
    const finding = findings.get(index);
    const heat = markings.heat[index];
    const shade = heat
      ? `color-mix(in srgb, var(--accent-line) ${Math.round(80 * (heat / hottest) ** HEAT_CONTRAST)}%, transparent)`
      : null;
    // This runs for every square after every shot. Messages with no parameters need no formatting.
    const facts = [
      ship && shipName(ship.name),
      isSunk ? boardText('square.sunk') : mark !== 'open' && boardText(`square.${mark}`),
      isHatched && boardText('square.tooClose'),
      heat !== undefined && boardText('square.chance', { share: heat }),
    ].filter(Boolean);
    if (facts.length === 0) facts.push(boardText('square.open'));
    if (finding) facts.push(boardText(`square.${finding}`));
    if (isInReach) facts.push(boardText('square.inReach'));
    for (const { by } of markings.suggestions.filter((each) => isHere(each.square)))
      facts.push(boardText('square.suggested', { name: by }));
    if (order > 0) facts.push(boardText('square.order', { order }));
    if (isAimed) facts.push(boardText('square.aimedAt'));
    const description = [label, ...facts].join(', ');
    return { square, index, label, description, mark, isAimed, isInReach, order, isHatched, shade };
  };

  return chart.rowLabels.map((_, row) => chart.columnLabels.map((_, col) => cellAt({ row, col })));
}
