import { computed, effect, linkedSignal, untracked, type Signal } from '@angular/core';
import { sameSquare, type Chart, type Impact, type Sector, type Square } from '@battleship/engine';

/** `shells.ts` animates for these times. */
const FLIGHT_MS = 260;
const BURST_MS = 300;

/** From a shot being shown to its landing. Under reduced motion no shell flies. */
export function shellFlightMs(): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : FLIGHT_MS;
}

export interface Shot {
  readonly impact: Impact;
  /** From the gun to the square, in radians clockwise from the right, and in squares. */
  readonly heading: number;
  readonly range: number;
  /** The sector as it was when the gun fired. */
  readonly before: Sector;
  readonly firedAt: number;
  readonly hasLanded: boolean;
}

interface Waters {
  readonly sector: Sector;
  /** The first square's label, which tells a party's sectors apart. */
  readonly corner: string;
}

const NONE: readonly Shot[] = [];

/** What one turn has added, or `null` after any other change, such as a jump in a replay. */
function addedImpacts(before: Waters, now: Waters): readonly Impact[] | null {
  const { impacts, rules } = now.sector;
  const continues = before.sector.impacts.every(({ square }, index) => {
    const same = impacts[index];
    return same !== undefined && sameSquare(same.square, square);
  });
  const added = impacts.slice(before.sector.impacts.length);
  const most = rules.turn === 'salvo' ? rules.fleet.length : 1;
  return continues && before.corner === now.corner && added.length <= most ? added : null;
}

/** Follows a board's sector, and holds back the drawing of each new shot while its shell flies. */
export class Shellfire {
  /** Those whose shells are in the air or bursting. What was there at the first sight has none. */
  readonly shots = linkedSignal<Waters, readonly Shot[]>({
    source: () => ({ sector: this.sector(), corner: this.chart().label({ row: 0, col: 0 }) }),
    computation: (now, last) => {
      const added = last && addedImpacts(last.source, now);
      if (!last || !added) return NONE;
      if (added.length === 0 || shellFlightMs() === 0) return last.value;
      const fired = { before: last.source.sector, firedAt: performance.now(), hasLanded: false };
      const gun = untracked(this.gun);
      const shots = added.map((impact) => {
        const [down, across] = [impact.square.row - gun.row, impact.square.col - gun.col];
        return {
          ...fired,
          impact,
          heading: Math.atan2(down, across),
          range: Math.hypot(down, across),
        };
      });
      return [...last.value, ...shots];
    },
  });

  /** The sector to draw. */
  readonly landed = computed(
    () => this.shots().find(({ hasLanded }) => !hasLanded)?.before ?? this.sector(),
  );

  constructor(
    private readonly sector: Signal<Sector>,
    private readonly chart: Signal<Chart>,
    private readonly gun: Signal<Square>,
  ) {
    effect((onCleanup) => {
      const flying = this.shots().find(({ hasLanded }) => !hasLanded);
      const next = flying ?? this.shots().at(-1);
      if (!next) return;
      // They go together: if one went as another came, the rest would be moved, and so fly again.
      const advance = (shots: readonly Shot[]): readonly Shot[] =>
        flying
          ? shots.map((shot) => (shot.firedAt > next.firedAt ? shot : { ...shot, hasLanded: true }))
          : shots.filter(({ hasLanded }) => !hasLanded);
      const due = next.firedAt + FLIGHT_MS + (flying ? 0 : BURST_MS);
      const timer = setTimeout(() => this.shots.update(advance), due - performance.now());
      onCleanup(() => clearTimeout(timer));
    });
  }
}
