import { squareIndex, type Sector } from '@battleship/engine';

/** What sonar says of an open square: that it is empty, or one of those among which a ship lies. */
export type Finding = 'clear' | 'contact';

/** By each square's place in reading order. A contact says no more once a hit has accounted for it. */
export function findingsOf(sector: Sector): ReadonlyMap<number, Finding> {
  const findings = new Map<number, Finding>();
  for (const sounding of sector.soundings) {
    if (sounding.contact && !sector.isUnexplained(sounding)) continue;
    for (const square of sounding.squares.filter((at) => sector.markAt(at) === 'open'))
      findings.set(squareIndex(square, sector.size), sector.isClear(square) ? 'clear' : 'contact');
  }
  return findings;
}
