import { DIRECTIONS } from '@battleship/engine';
import { sidesOf } from '../../marks/around';
import type { Grid } from '../../marks/grid';
import { totalOf } from '../../marks/line';
import type { Ship } from '../../puzzle/solution';
import { berthsOf } from '../berths';
import type { Contradiction } from '../deduction';
import { middlesOf } from '../easy/givens';
import { fleetLeft, kindsOf } from '../fleet-left';

/** What shows at a glance that no solution fits the marks, the plainest thing first. */
export function contradictionIn(grid: Grid): Contradiction | undefined {
  return inLines(grid) ?? inMiddles(grid) ?? inFleet(grid);
}

function inLines(grid: Grid): Contradiction | undefined {
  for (const line of grid.lines) {
    const total = totalOf(grid.puzzle, line);
    const ships = grid.count(line, 'ship');
    if (ships > total) return { code: 'line-over', line, total, ships };
    const most = ships + grid.count(line, 'unknown');
    if (most < total) return { code: 'line-short', line, total, most };
  }
  return undefined;
}

function inMiddles(grid: Grid): Contradiction | undefined {
  const middle = middlesOf(grid).find((square) =>
    DIRECTIONS.every((way) => sidesOf(square, way).some((side) => grid.at(side) === 'water')),
  );
  return middle && { code: 'middle-stuck', middle };
}

function inFleet(grid: Grid): Contradiction | undefined {
  const { lengths, open, surplus } = fleetLeft(grid);
  const inAll = (length: number): number => grid.puzzle.fleet.filter((n) => n === length).length;
  const found = (length: number): Ship[] =>
    grid.runs.filter((run) => run.length === length && !open.includes(run));
  if (surplus) {
    const { length } = surplus;
    return { code: 'ship-too-many', length, count: inAll(length), ships: found(length) };
  }
  const run = open.find(({ length }) => length > (lengths[0] ?? 0));
  if (run) {
    const taken = grid.runs.filter((each) => each.length >= run.length && !open.includes(each));
    return { code: 'run-too-long', run, taken };
  }
  for (const { length, count } of kindsOf(lengths)) {
    const berths = berthsOf(grid, length, count);
    if (berths.length >= count) continue;
    const places = [...found(length), ...berths];
    return { code: 'no-berth', length, count: inAll(length), places };
  }
  return undefined;
}
