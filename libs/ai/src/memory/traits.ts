import { allSpots, type Spot } from '../odds/spot';

/** A spot's greatest or least distance from some part of the sector's edge, in squares. */
type Depth = (spot: Spot) => number;

/**
 * Something about where a ship lies that a person may seek, or shun. For ships of one length, it is
 * 1 for each of `allSpots` that has it, and 0 for the rest.
 */
export type Trait = Uint8Array;

const traitsByShape = new Map<string, readonly Trait[]>();

function testsOn(size: number): ((spot: Spot) => boolean)[] {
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
  const fromRim: Depth = ({ top, left, bottom, right }) =>
    Math.min(bottom, last - top, right, last - left);
  const gapAtEnds: Depth = ({ top, bottom }) => Math.min(top, last - bottom);
  const gapAtSides: Depth = ({ left, right }) => Math.min(left, last - right);
  const gapToRim: Depth = (spot) => Math.min(gapAtEnds(spot), gapAtSides(spot));
  const gapToCorner: Depth = (spot) => Math.max(gapAtEnds(spot), gapAtSides(spot));
  const within = (depths: readonly Depth[], limits: number): ((spot: Spot) => boolean)[] =>
    depths.flatMap((depth) =>
      Array.from({ length: limits }, (_, limit) => (spot: Spot) => depth(spot) <= limit),
    );
  return [
    ({ top, bottom }) => top === bottom,
    ...within([...fromEnds, ...fromSides, ...fromCorners], last),
    ...within([fromRim, gapToRim, gapToCorner], Math.floor(last / 2)),
  ];
}

/**
 * Whether a ship runs across, and whether it lies within each distance of a side, a corner or the
 * rim. They are in the same order for every length.
 */
export function traitsOf(length: number, size: number): readonly Trait[] {
  const shape = `${length} ${size}`;
  const spots = allSpots(length, size);
  const traits =
    traitsByShape.get(shape) ??
    testsOn(size).map((has) => new Uint8Array(spots.map((spot) => Number(has(spot)))));
  traitsByShape.set(shape, traits);
  return traits;
}
