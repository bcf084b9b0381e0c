import type { Line } from './line';

/** Rows that a screen can do without. Those of the lowest `worth` go first. */
interface Spare {
  readonly worth: number;
  readonly rows: readonly Line[];
}

export const spare = (worth: number, rows: readonly Line[]): Spare => ({ worth, rows });

/** A screen's layouts: with all of its rows, and then with fewer and fewer of the spare ones. */
export function thinning(...parts: readonly (readonly Line[] | Spare)[]): Line[][] {
  const worths = parts.flatMap((part) => ('worth' in part ? [part.worth] : []));
  return [...new Set(worths)]
    .sort((a, b) => a - b)
    .concat(Infinity)
    .map((least) =>
      parts.flatMap((part) => ('worth' in part ? (part.worth >= least ? part.rows : []) : part)),
    );
}
