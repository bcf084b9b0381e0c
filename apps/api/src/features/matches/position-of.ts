import type { MatchPosition, SectorPosition } from '@battleship/contracts';
import { squareIndex, type Captain, type Mark, type Match, type Sector } from '@battleship/engine';

const LETTERS: Readonly<Record<Mark, string>> = { open: '.', miss: 'o', hit: 'x', free: '-' };

function sonarOf(sector: Sector): SectorPosition['sonar'] {
  const clear = sector.openSquares().filter((square) => sector.isClear(square));
  return {
    clear: clear.map((square) => squareIndex(square, sector.size)),
    contacts: sector.contacts().map(({ square }) => square),
  };
}

export function sectorPositionOf({
  seat,
  sector,
}: Pick<Captain, 'seat' | 'sector'>): SectorPosition {
  return {
    seat,
    size: sector.size,
    marks: sector.marks.map((mark) => LETTERS[mark]).join(''),
    ships: sector.ships.flatMap(({ placement, length, isSunk: sunk }) =>
      placement ? [{ ...placement, length, sunk }] : [],
    ),
    fleet: sector.ships.length,
    afloat: sector.shipsAfloat,
    latest: sector.impacts.at(-1)?.square ?? null,
    ...(sector.soundings.length > 0 && { sonar: sonarOf(sector) }),
  };
}

/** It tells of every ship that `seen` knows of, so that must come from a redacted log. */
export function positionOf(seen: Match): MatchPosition {
  return {
    phase: seen.phase,
    turn: seen.turn?.seat ?? null,
    winner: seen.outcome?.winner ?? null,
    sectors: seen.captains.map(sectorPositionOf),
  };
}
