import { computed, effect, linkedSignal, untracked, type Signal } from '@angular/core';
import {
  sameSquare,
  type Chart,
  type Impact,
  type Sector,
  type SectorUse,
  type Square,
  type Weapon,
} from '@battleship/engine';
import { headingOf } from '../weapons/course';
import { impactsOf, landingMs, runOf, WEAPON_MS } from '../weapons/strikes';

/** `shells.ts` animates for these times. */
const FLIGHT_MS = 260;
const BURST_MS = 300;

/** From a shot, or the use of a weapon, being shown to its landing. Under reduced motion nothing flies. */
export function shellFlightMs(weapon?: Weapon): number {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return 0;
  return weapon ? WEAPON_MS[weapon] : FLIGHT_MS;
}

interface Flight {
  /** The sector to draw until it lands. */
  readonly before: Sector;
  readonly firedAt: number;
  readonly flightMs: number;
  readonly hasLanded: boolean;
}

export interface Shot extends Flight {
  readonly impact: Impact;
  readonly weapon: Weapon | null;
  /** From the gun to the square, in radians clockwise from the right, and in squares. */
  readonly heading: number;
  readonly range: number;
}

/** The use of a weapon, which lasts until its last shot has landed or sonar has answered. */
export interface Launch extends Flight {
  readonly use: SectorUse;
  /** How far a torpedo runs, in squares. */
  readonly run: number;
}

interface Waters {
  readonly sector: Sector;
  /** The first square's label, which tells a party's sectors apart. */
  readonly corner: string;
}

interface Move {
  readonly use: SectorUse | undefined;
  readonly impacts: readonly Impact[];
}

const NONE: readonly (Shot | Launch)[] = [];
const dueAt = ({ firedAt, flightMs }: Flight): number => firedAt + flightMs;

/** What one turn has added, or `null` after any other change, such as a jump in a replay. */
function addedMove(before: Waters, now: Waters): Move | null {
  const { impacts, rules, uses } = now.sector;
  const continues = before.sector.impacts.every(({ square }, index) => {
    const same = impacts[index];
    return same !== undefined && sameSquare(same.square, square);
  });
  const newUses = uses.length - before.sector.uses.length;
  if (!continues || before.corner !== now.corner || newUses < 0 || newUses > 1) return null;
  const use = newUses === 1 ? uses.at(-1) : undefined;
  const added = impacts.slice(before.sector.impacts.length);
  const plainShots = rules.turn === 'salvo' ? rules.fleet.length : 1;
  const most = use ? impactsOf(use, now.sector).length : plainShots;
  return added.length <= most ? { use, impacts: added } : null;
}

function flightsOf({ use, impacts }: Move, before: Sector, gun: Square): (Shot | Launch)[] {
  const fired = { firedAt: performance.now(), hasLanded: false };
  let sector = before;
  const shots = impacts.map((impact): Shot => {
    const [down, across] = [impact.square.row - gun.row, impact.square.col - gun.col];
    const shot = {
      ...fired,
      before: sector,
      flightMs: use ? landingMs(use, impact, impacts, before.size) : FLIGHT_MS,
      impact,
      weapon: use?.weapon ?? null,
      heading: use?.weapon === 'strafe' ? headingOf(use) : Math.atan2(down, across),
      range: Math.hypot(down, across),
    };
    sector = sector.withImpact(impact);
    return shot;
  });
  if (!use) return shots;
  const run = runOf(use, impacts, before.size);
  return [...shots, { ...fired, before: sector, flightMs: WEAPON_MS[use.weapon], use, run }];
}

/** Follows a board's sector, and holds back the drawing of each new shot while its shell flies. */
export class Shellfire {
  /** Those that are in the air or bursting. What was there at the first sight has none. */
  private readonly flights = linkedSignal<Waters, readonly (Shot | Launch)[]>({
    source: () => ({
      sector: this.sector(),
      corner: this.chart().label({ row: 0, col: 0 }, 'latin'),
    }),
    computation: (now, last) => {
      const move = last && addedMove(last.source, now);
      if (!last || !move) return NONE;
      if ((!move.use && move.impacts.length === 0) || shellFlightMs() === 0) return last.value;
      return [...last.value, ...flightsOf(move, last.source.sector, untracked(this.gun))];
    },
  });

  readonly shots = computed(() => this.flights().filter((flight) => 'impact' in flight));
  readonly launches = computed(() => this.flights().filter((flight) => 'use' in flight));
  /** The sector to draw. */
  readonly landed = computed(
    () => this.flights().find(({ hasLanded }) => !hasLanded)?.before ?? this.sector(),
  );

  constructor(
    private readonly sector: Signal<Sector>,
    private readonly chart: Signal<Chart>,
    private readonly gun: Signal<Square>,
  ) {
    effect((onCleanup) => {
      const flights = this.flights();
      if (flights.length === 0) return;
      const flying = flights.find(({ hasLanded }) => !hasLanded);
      const due = flying ? dueAt(flying) : Math.max(...flights.map(dueAt)) + BURST_MS;
      // They go together: if one went as another came, the rest would be moved, and so fly again.
      const advance = (all: typeof flights): typeof flights =>
        flying
          ? all.map((flight) => (dueAt(flight) > due ? flight : { ...flight, hasLanded: true }))
          : all.filter(({ hasLanded }) => !hasLanded);
      const timer = setTimeout(() => this.flights.update(advance), due - performance.now());
      onCleanup(() => clearTimeout(timer));
    });
  }
}
