import type { Square } from '@battleship/engine';
import type { Change, Grid } from '../../marks/grid';
import { opposite, type Known } from '../../marks/marks';
import type { Contradiction, Link, Reason, Step } from '../deduction';
import { middleBlocked } from '../easy/givens';
import { lineMet, lineNeedsAll } from '../easy/lines';
import { cornersRound } from '../easy/ships';
import { onlyBerths } from '../medium/places';
import { contradictionIn } from './contradiction';

/** The most steps between a supposition and its contradiction. The water at a ship's corners is free. */
const LONGEST_CHAIN = 2;

/** One line of thought: what was supposed, and what has followed from it so far. */
interface Trial {
  readonly square: Square;
  readonly supposed: Known;
  readonly chain: readonly Step<Link>[];
  readonly grid: Grid;
}

/**
 * A square is one thing if supposing the other soon breaks a rule. Only the shortest such chains are
 * given. Every order of steps is tried, so that none is missed for having been looked at late.
 */
export function supposition(grid: Grid): Step<Reason<'supposition'>>[] {
  let trials = grid.squares('unknown').flatMap((square) =>
    (['ship', 'water'] as const).map((supposed) => {
      const change = { mark: supposed, squares: [square] };
      return follow({ square, supposed, chain: [], grid }, change, []);
    }),
  );
  for (let steps = 0; ; steps++) {
    const refuted = trials.flatMap((trial) => {
      const contradiction = contradictionIn(trial.grid);
      return contradiction ? [conclude(trial, contradiction)] : [];
    });
    if (refuted.length > 0 || steps === LONGEST_CHAIN) return refuted;
    trials = trials.flatMap((trial) =>
      linksFrom(trial.grid).map((link) => follow(trial, link, [link])),
    );
  }
}

/** The steps that a chain may take. */
export function linksFrom(grid: Grid): Step<Link>[] {
  const lastBerths = onlyBerths(grid).filter(
    ({ mark, reason }) => mark === 'ship' && reason.berths.length === 1,
  );
  return [...lineMet(grid), ...lineNeedsAll(grid), ...middleBlocked(grid), ...lastBerths];
}

function follow(trial: Trial, change: Change, links: readonly Step<Link>[]): Trial {
  const water = change.mark === 'ship' ? cornersRound(trial.grid, change.squares) : [];
  return {
    square: trial.square,
    supposed: trial.supposed,
    chain: [...trial.chain, ...links, ...water],
    grid: trial.grid.with([change, ...water]),
  };
}

function conclude(
  { square, supposed, chain }: Trial,
  contradiction: Contradiction,
): Step<Reason<'supposition'>> {
  return {
    mark: opposite(supposed),
    squares: [square],
    reason: { code: 'supposition', supposed, chain, contradiction },
  };
}
