declare module 'edmonds-blossom-fixed' {
  /** The mate of each vertex up to the highest that has an edge, or -1. */
  export default function blossom(
    edges: readonly (readonly [number, number, number])[],
    maxCardinality: boolean,
  ): number[];
}
