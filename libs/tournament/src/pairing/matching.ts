// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- The package has no types, and every project that imports this one needs them.
/// <reference path="./edmonds-blossom-fixed.d.ts" />
import blossom from 'edmonds-blossom-fixed';

/** Two who may be paired, and how much that is wanted: a whole number, which may be negative. */
export type Edge<T> = readonly [T, T, number];

export type Matching<T> = (readonly [T, T])[];

/** As many pairs as the edges allow, and of those the heaviest. No two may have a second edge. */
export function bestMatching<T>(edges: readonly Edge<T>[]): Matching<T> {
  const numbers = new Map<T, number>();
  const numberOf = (vertex: T): number => {
    const number = numbers.get(vertex) ?? numbers.size;
    numbers.set(vertex, number);
    return number;
  };
  const mates = blossom(
    edges.map(([a, b, weight]) => [numberOf(a), numberOf(b), weight]),
    true,
  );
  return edges.filter(([a, b]) => mates[numberOf(a)] === numberOf(b)).map(([a, b]) => [a, b]);
}
