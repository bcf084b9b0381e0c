import type { Chart } from '../geometry/chart';
import { plainAim, reachOf, type WeaponAim } from '../geometry/reach';
import {
  allSquares,
  isInside,
  margin,
  neighbours,
  sameSquare,
  squareIndex,
  type Square,
} from '../geometry/square';
import { placementOf, type Layout, type PartialLayout } from '../layout/placement';
import type { Fact } from '../log/events';
import { refuse, type Refusal } from '../refusal';
import type { Rules } from '../rules/rules';
import { Ship } from './ship';

/** What everyone knows of a square. `free` is water beside a wreck, where ships may not touch. */
export type Mark = 'open' | 'miss' | 'hit' | 'free';

/** What a shot found. */
export type Impact = Pick<Fact<'ShotFired'>, 'square' | 'result' | 'ship' | 'squares'>;

/** What one use of sonar found. */
export interface Sounding {
  /** The middle of its 3 × 3. */
  readonly square: Square;
  /** At least one of `squares` holds a ship. Without it, none does. */
  readonly contact: boolean;
  /** Those of the 3 × 3 that were open then. */
  readonly squares: readonly Square[];
}

/** A use of a weapon against a sector. */
export interface SectorUse extends WeaponAim {
  /** How many shots had landed there before it. Its own come next. */
  readonly impactsBefore: number;
}

/** One captain's waters: their ships, and the shots that have landed there. */
export class Sector {
  private constructor(
    readonly rules: Rules,
    readonly ships: readonly Ship[],
    /** In reading order. */
    readonly marks: readonly Mark[],
    /** The shots that landed here, oldest first. */
    readonly impacts: readonly Impact[],
    /** How many of the marks are `open`. */
    readonly openCount: number,
    /** What sonar has found here, oldest first. */
    readonly soundings: readonly Sounding[],
    /** The weapons that were used against it, oldest first. */
    readonly uses: readonly SectorUse[],
  ) {}

  static empty(rules: Rules): Sector {
    const ships = rules.fleet.map((shipClass) => Ship.hidden(shipClass));
    return new Sector(
      rules,
      ships,
      new Array<Mark>(rules.size ** 2).fill('open'),
      [],
      rules.size ** 2,
      [],
      [],
    );
  }

  get size(): number {
    return this.rules.size;
  }

  /** Where the whole fleet lies, if the viewer knows. */
  get layout(): Layout | null {
    const known = this.ships.flatMap((ship) => ship.placement ?? []);
    return known.length === this.ships.length ? known : null;
  }

  get shipsAfloat(): number {
    return this.ships.reduce((count, ship) => count + (ship.isSunk ? 0 : 1), 0);
  }

  openSquares(): Square[] {
    return allSquares(this.size).filter((square) => this.markAt(square) === 'open');
  }

  /** The open squares, less those that sonar has found clear. */
  possibleSquares(): Square[] {
    return this.openSquares().filter((square) => !this.isClear(square));
  }

  /** The squares that a use would strike, or sound. A torpedo stops at the first that holds a ship. */
  openInReach(aim: WeaponAim): Square[] {
    return reachOf(aim, this.size).filter((square) => this.markAt(square) === 'open');
  }

  /** Whether the square is open, but sonar has found no ship there. */
  isClear(square: Square): boolean {
    const clears = ({ contact, squares }: Sounding): boolean =>
      !contact && squares.some((at) => sameSquare(at, square));
    return this.soundings.some(clears) && this.markAt(square) === 'open';
  }

  /** Whether it is a contact that no hit since has accounted for. */
  isUnexplained({ contact, squares }: Sounding): boolean {
    return contact && squares.every((square) => this.markAt(square) !== 'hit');
  }

  /** The soundings that found a ship which is still to be hit. */
  contacts(): Sounding[] {
    return this.soundings.filter((sounding) => this.isUnexplained(sounding));
  }

  /** Whether the square is one of those of such a contact. */
  isInContact(square: Square): boolean {
    return this.contacts().some(({ squares }) => squares.some((at) => sameSquare(at, square)));
  }

  /** `undefined` beyond the edge. */
  markAt(square: Square): Mark | undefined {
    return isInside(square, this.size) ? this.marks[squareIndex(square, this.size)] : undefined;
  }

  shipAt(square: Square): Ship | undefined {
    return this.ships.find((ship) => ship.covers(square));
  }

  /** Why this square cannot be fired at, or `null` if it can. */
  checkShot(square: Square, chart: Chart): Refusal | null {
    const mark = this.markAt(square);
    switch (mark) {
      case 'open':
        return null;
      case 'miss':
      case 'hit':
        return refuse('already-fired', { square: chart.labels(square), mark });
      case 'free':
        return refuse('free-water', { square: chart.labels(square) });
      case undefined:
        return refuse('outside-sector', { last: this.size - 1 });
    }
  }

  /** What a shot here would find, telling no more than the rules allow. Needs the layout. */
  resolve({ row, col }: Square): Impact {
    const square = { row, col };
    const ship = this.shipAt(square);
    if (!ship) return { square, result: 'miss' };
    if (ship.damage + 1 < ship.length) return { square, result: 'hit' };
    const outline = this.rules.sinking === 'outline' ? { squares: ship.squares } : {};
    return { square, result: 'sunk', ship: this.ships.indexOf(ship), ...outline };
  }

  /** With the fleet placed, or revealed after the battle. */
  withLayout(layout: PartialLayout): Sector {
    const ships = this.ships.map((ship, index) => {
      const placement = layout[index];
      const placed = placement ? ship.placedAt(placement) : ship;
      return placed.withDamage(placed.squares.filter((at) => this.markAt(at) === 'hit').length);
    });
    return this.with({ ships });
  }

  /** With the weapon on its way, or with what sonar found. A strike's shots land one by one. */
  withUse(use: WeaponAim & Pick<Fact<'WeaponUsed'>, 'contact'>): Sector {
    const { weapon, square, contact = false } = use;
    const found = weapon === 'sonar' ? [{ square, contact, squares: this.openInReach(use) }] : [];
    const uses = [...this.uses, { ...plainAim(use), impactsBefore: this.impacts.length }];
    return this.with({ soundings: [...this.soundings, ...found], uses });
  }

  withImpact(impact: Impact): Sector {
    const marks = [...this.marks];
    marks[squareIndex(impact.square, this.size)] = impact.result === 'miss' ? 'miss' : 'hit';
    const ships = this.ships.map((ship, index) => {
      if (ship.covers(impact.square)) return ship.withDamage(ship.damage + 1);
      if (index !== impact.ship) return ship;
      const outline = placementOf(impact.squares ?? []);
      return (outline ? ship.placedAt(outline) : ship).withDamage(ship.length);
    });
    const openCount = this.openCount - Number(this.markAt(impact.square) === 'open');
    return this.with({ marks, ships, impacts: this.impacts.concat(impact), openCount });
  }

  /** With the water round the wrecks of the last `shots` shots marked, where ships may not touch. */
  withFreeWater(shots: number): Sector {
    if (this.rules.contact === 'allowed') return this;
    const marks = [...this.marks];
    for (const { square, result } of this.impacts.slice(-shots)) {
      for (const beside of result === 'sunk' ? margin(this.hitsJoinedTo(square), this.size) : []) {
        if (this.markAt(beside) === 'open') marks[squareIndex(beside, this.size)] = 'free';
      }
    }
    const openCount = marks.filter((mark) => mark === 'open').length;
    return this.with({ marks, openCount });
  }

  private with({
    ships = this.ships,
    marks = this.marks,
    impacts = this.impacts,
    openCount = this.openCount,
    soundings = this.soundings,
    uses = this.uses,
  }: Partial<Sector>): Sector {
    return new Sector(this.rules, ships, marks, impacts, openCount, soundings, uses);
  }

  /** Where ships may not touch these are one ship's squares, whether or not its outline was told. */
  private hitsJoinedTo(start: Square): Square[] {
    const joined = [start];
    for (const square of joined) {
      const isNew = (next: Square): boolean => !joined.some((known) => sameSquare(known, next));
      joined.push(
        ...neighbours(square, this.size).filter(
          (next) => this.markAt(next) === 'hit' && isNew(next),
        ),
      );
    }
    return joined;
  }
}
