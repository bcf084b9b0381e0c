import { PRESETS, Sector, type ShipClass, type Square } from '@battleship/engine';

/**
 * A sector as a picture, with a word for each row: `o` is a miss, `X` a hit on a ship that is afloat,
 * and a digit the wreck of that ship of the fleet. Anything else is open.
 */
export interface Drawing {
  readonly fleet: readonly ShipClass[];
  readonly picture: string;
}

const rowsOf = (picture: string): string[] => picture.trim().split(/\s+/);

export function squaresDrawnAs(symbol: string, picture: string): Square[] {
  return rowsOf(picture).flatMap((line, row) =>
    line.split('').flatMap((drawn, col) => (drawn === symbol ? [{ row, col }] : [])),
  );
}

export function drawnSector({ fleet, picture }: Drawing): Sector {
  let sector = Sector.empty({ ...PRESETS.classic.rules, size: rowsOf(picture).length, fleet });
  for (const ship of fleet.keys()) {
    const squares = squaresDrawnAs(String(ship), picture);
    for (const square of squares) {
      const isLast = square === squares.at(-1);
      sector = sector.withImpact(
        isLast ? { square, result: 'sunk', ship, squares } : { square, result: 'hit' },
      );
    }
  }
  for (const square of squaresDrawnAs('o', picture))
    sector = sector.withImpact({ square, result: 'miss' });
  for (const square of squaresDrawnAs('X', picture))
    sector = sector.withImpact({ square, result: 'hit' });
  return sector;
}
