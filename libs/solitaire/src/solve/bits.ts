// A line of the grid is a mask, with bit 0 for its first square, so that one operation treats a whole line.

/** How many bits are set, of the lowest 16. */
export function countOf(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x5555);
  const nibbles = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const bytes = (nibbles + (nibbles >> 4)) & 0x0f0f;
  return (bytes + (bytes >> 8)) & 0x1f;
}

/** The place of the lowest bit that is set. `mask &= mask - 1` then clears it. */
export function firstOf(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function spanOf(start: number, length: number): number {
  return ((1 << length) - 1) << start;
}

/** The squares next to any of these, along their line. */
export function besideOf(mask: number): number {
  return (mask << 1) | (mask >> 1);
}

/** The squares at which so many of these begin in a row. */
export function runsIn(mask: number, length: number): number {
  let starts = mask;
  for (let step = 1; step < length; step++) starts &= mask >> step;
  return starts;
}

/** The starts from which a ship of this length would cover the square. */
export function startsOver(square: number, length: number): number {
  return spanOf(square + 1, length) >> length;
}
