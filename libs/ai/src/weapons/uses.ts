import {
  allSquares,
  DIRECTIONS,
  needsDirection,
  reachOf,
  squareIndex,
  type Random,
  type Weapon,
  type WeaponAim,
} from '@battleship/engine';
import { shake } from '../planning/ranking';
import type { Cell } from '../odds/spot';

/** One way of aiming a weapon. */
export interface Use {
  readonly aim: WeaponAim;
  /** In the order in which they are struck. */
  readonly cells: readonly Cell[];
}

const usesByShape = new Map<string, readonly Use[]>();

function listUses(weapon: Weapon, size: number): Use[] {
  return allSquares(size)
    .flatMap((square): WeaponAim[] =>
      needsDirection(weapon)
        ? DIRECTIONS.map((direction) => ({ weapon, square, direction }))
        : [{ weapon, square }],
    )
    .map((aim) => ({ aim, cells: reachOf(aim, size).map((square) => squareIndex(square, size)) }));
}

/** Every use that reaches one of the squares which are `wanted`, with only those among its cells. */
export function usesOver(weapon: Weapon, size: number, wanted: readonly boolean[]): Use[] {
  const shape = `${weapon} ${size}`;
  const all = usesByShape.get(shape) ?? listUses(weapon, size);
  usesByShape.set(shape, all);
  return all
    .map(({ aim, cells }) => ({ aim, cells: cells.filter((cell) => wanted[cell]) }))
    .filter(({ cells }) => cells.length > 0);
}

/** The use with the highest score. Near ties are settled by lot, as they are among plain shots. */
export function bestUse(
  uses: readonly Use[],
  scoreOf: (use: Use) => number,
  random: Random,
): (Use & { readonly score: number }) | null {
  let best: (Use & { score: number }) | null = null;
  let highest = 0;
  for (const use of uses) {
    const score = scoreOf(use);
    const shaken = shake(score, random);
    if (shaken > highest) [best, highest] = [{ ...use, score }, shaken];
  }
  return best;
}
