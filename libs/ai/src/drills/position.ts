import { Sector, type Impact, type Rules, type Square } from '@battleship/engine';

/** A use of sonar. A strike needs no record of its own, since its shots say all that it found. */
export interface PositionSounding {
  /** The middle of its 3 × 3. */
  readonly square: Square;
  readonly contact: boolean;
  /** How many shots had landed before it. */
  readonly shotsBefore: number;
}

/** A rival's sector as the shooter knew it, as plain data. It holds no layout. */
export interface DrillPosition {
  readonly rules: Rules;
  /** Oldest first. Their sinkings say which ships are left. */
  readonly shots: readonly Impact[];
  readonly soundings: readonly PositionSounding[];
}

/** A sector's impacts may be whole events, of which only what everybody saw is kept. */
function plainImpact({ square: { row, col }, result, ship, squares }: Impact): Impact {
  return {
    square: { row, col },
    result,
    ...(ship !== undefined && { ship }),
    ...(squares && { squares }),
  };
}

/** Leaves out any ship that this sector's viewer can see. */
export function positionOf({ rules, impacts, soundings, uses }: Sector): DrillPosition {
  const sonars = uses.filter(({ weapon }) => weapon === 'sonar');
  return {
    rules,
    shots: impacts.map(plainImpact),
    soundings: soundings.map(({ square, contact }, at) => ({
      square,
      contact,
      shotsBefore: sonars[at]?.impactsBefore ?? 0,
    })),
  };
}

export function sectorOf({ rules, shots, soundings }: DrillPosition): Sector {
  const sounded = (sector: Sector): Sector =>
    soundings
      .filter(({ shotsBefore }) => shotsBefore === sector.impacts.length)
      .reduce(
        (known, { square, contact }) => known.withUse({ weapon: 'sonar', square, contact }),
        sector,
      );
  return shots.reduce(
    (sector, shot) => sounded(sector.withImpact(shot).withFreeWater(1)),
    sounded(Sector.empty(rules)),
  );
}
