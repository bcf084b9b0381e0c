/** Raise the version when the shape changes, and keep reading the older ones. */
export const MATCH_FILE = { format: 'battleship-match', version: 1, largestMegabytes: 5 } as const;
