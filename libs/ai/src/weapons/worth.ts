import type { Rules, Weapon } from '@battleship/engine';
import type { Cell } from '../odds/spot';
import type { Whereabouts } from '../odds/whereabouts';

/** What may be expected of a move. */
export interface Prospect {
  /** In turns: how much nearer it brings the end. The best plain shot is worth about 1. */
  readonly worth: number;
  readonly hits: number;
  /** Of at least one hit or, for sonar, of a contact. */
  readonly chance: number;
}

/**
 * Puts shots, strikes and sonar on one scale. The turns that a sector still needs are its ship squares
 * not yet hit, the misses of searching for hidden ships, and the misses of feeling round damaged ones.
 * A move is worth what it is expected to take off each of the three.
 */
export class Valuer {
  /** For each square, the misses that it is expected to cost while damaged ships are finished. */
  private readonly doubt: readonly number[];
  /** For each quarry, the misses that are saved by finding one of its ships. */
  private readonly bounty: readonly number[];

  constructor(
    private readonly whereabouts: Whereabouts,
    private readonly chances: ArrayLike<number>,
    private readonly turn: Rules['turn'],
  ) {
    const bySquare = whereabouts.clues.isOpen.map((isOpen, cell) =>
      whereabouts.crossing(isOpen ? [cell] : []),
    );
    const total = (found: readonly number[], isDamaged: boolean): number =>
      found.reduce(
        (sum, ships, at) => sum + (whereabouts.isDamaged(at) === isDamaged ? ships : 0),
        0,
      );
    this.doubt = bySquare.map((found) => {
      const damaged = Math.min(1, total(found, true));
      return damaged * (1 - damaged);
    });

    // A search lasts until its last ship is found, so a ship counts for the shots that it would take.
    const shotsToFind = whereabouts.ships.map((ships, quarry) => {
      const best = Math.max(...bySquare.map((found) => found[quarry] ?? 0));
      return best > 0 && !whereabouts.isDamaged(quarry) ? ships / best : 0;
    });
    // The scale is set by the best shot for searching, which saves one miss whenever it is one.
    const searches = bySquare.map((found) => this.search(found, shotsToFind));
    const best = Math.max(...searches);
    const missing = 1 - Math.min(1, total(bySquare[searches.indexOf(best)] ?? [], false));
    const anyHidden = Math.min(1, total(whereabouts.ships, false));
    this.bounty = shotsToFind.map((shots) => (best > 0 ? (shots * missing * anyHidden) / best : 0));
  }

  /** These cells are all open, and not known to be water. */
  use(weapon: Weapon, cells: readonly Cell[]): Prospect {
    if (weapon === 'torpedo') return this.run(cells);
    return weapon === 'sonar' ? this.sounding(cells) : this.strike(cells);
  }

  /** A plain shot is a strike of one square. */
  strike(cells: readonly Cell[]): Prospect {
    const found = this.whereabouts.crossing(cells);
    const hits = cells.reduce((sum, cell) => sum + (this.chances[cell] ?? 0), 0);
    const saved = this.search(found, this.bounty) + this.doubtIn(cells);
    return this.prospect(hits, this.chanceOfAny(cells, found), saved);
  }

  /** Clear water is as good as misses there. A contact only moves the same search into the 3 x 3. */
  private sounding(cells: readonly Cell[]): Prospect {
    const found = this.whereabouts.crossing(cells);
    const chance = this.chanceOfAny(cells, found);
    const swept = found.reduce((sum, ships, quarry) => sum + ships * (this.bounty[quarry] ?? 0), 0);
    return { worth: (1 - chance) * (swept + this.doubtIn(cells)), hits: 0, chance };
  }

  /** A torpedo finds a ship at a square only if no other ship has stopped it before. */
  private run(cells: readonly Cell[]): Prospect {
    const { whereabouts } = this;
    const found = whereabouts.ships.map(() => 0);
    let before = whereabouts.crossing([]);
    let [stopped, doubt] = [0, 0];
    for (const [at, cell] of cells.entries()) {
      const soFar = cells.slice(0, at + 1);
      const now = whereabouts.crossing(soFar);
      for (const [quarry, ships] of now.entries()) {
        const earlier = before[quarry] ?? 0;
        const escape = whereabouts.chanceOfEscape(quarry, earlier);
        const noOther = escape > 0 ? Math.min(1, (1 - stopped) / escape) : 0;
        found[quarry] = (found[quarry] ?? 0) + (ships - earlier) * noOther;
      }
      doubt += (1 - stopped) * (this.doubt[cell] ?? 0);
      stopped = this.chanceOfAny(soFar, now);
      before = now;
    }
    return this.prospect(stopped, stopped, this.search(found, this.bounty) + doubt);
  }

  /** Where a hit earns another turn, hits cost no turns, and what counts is keeping this one. */
  private prospect(hits: number, chance: number, saved: number): Prospect {
    return { worth: saved + (this.turn === 'hit-again' ? chance : hits), hits, chance };
  }

  /** Kept between the chance of the likeliest square and the sum of them all, which may be exact. */
  private chanceOfAny(cells: readonly Cell[], found: readonly number[]): number {
    const each = cells.map((cell) => this.chances[cell] ?? 0);
    const most = Math.min(
      1,
      each.reduce((sum, chance) => sum + chance, 0),
    );
    return Math.min(most, Math.max(...each, this.whereabouts.chanceOfAny(cells, found)));
  }

  /** To sweep a share q of a ship's spots leaves (1 - q)² of its search: less often, and shorter. */
  private search(found: readonly number[], bounty: readonly number[]): number {
    return found.reduce((sum, ships, quarry) => {
      const share = ships > 0 ? ships / (this.whereabouts.ships[quarry] ?? 1) : 0;
      return sum + (bounty[quarry] ?? 0) * ships * (1 - share / 2);
    }, 0);
  }

  private doubtIn(cells: readonly Cell[]): number {
    return cells.reduce((sum, cell) => sum + (this.doubt[cell] ?? 0), 0);
  }
}
