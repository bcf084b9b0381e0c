import type { Spot } from '../odds/spot';

/** Something about where a ship lies that a person may seek, or shun. */
export type Trait = (spot: Spot) => boolean;

/** A spot's greatest or least distance from one side of the sector, in squares. */
type Depth = (spot: Spot) => number;

/** Which way it runs, and whether it lies within any distance of a side, a corner or the rim. */
export function traitsOn(size: number): Trait[] {
  const last = size - 1;
  const fromEnds: Depth[] = [({ bottom }) => bottom, ({ top }) => last - top];
  const fromSides: Depth[] = [({ right }) => right, ({ left }) => last - left];
  const fromCorners = fromEnds.flatMap((down) =>
    fromSides.map(
      (across): Depth =>
        (spot) =>
          Math.max(down(spot), across(spot)),
    ),
  );
  const fromEach = [...fromEnds, ...fromSides];
  const fromRim: Depth = (spot) => Math.min(...fromEach.map((depth) => depth(spot)));
  const gapAtEnds: Depth = ({ top, bottom }) => Math.min(top, last - bottom);
  const gapAtSides: Depth = ({ left, right }) => Math.min(left, last - right);
  const gapToRim: Depth = (spot) => Math.min(gapAtEnds(spot), gapAtSides(spot));
  const gapToCorner: Depth = (spot) => Math.max(gapAtEnds(spot), gapAtSides(spot));
  const within = (depths: readonly Depth[], limits: number): Trait[] =>
    depths.flatMap((depth) =>
      Array.from(
        { length: limits },
        (_, limit): Trait =>
          (spot) =>
            depth(spot) <= limit,
      ),
    );
  return [
    ({ top, bottom }) => top === bottom,
    ...within([...fromEach, ...fromCorners], last),
    ...within([fromRim, gapToRim, gapToCorner], Math.floor(last / 2)),
  ];
}
