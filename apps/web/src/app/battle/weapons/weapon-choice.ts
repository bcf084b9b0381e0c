import { computed, signal, type Signal } from '@angular/core';
import {
  nearerEnd,
  needsDirection,
  plainAim,
  type Direction,
  type Square,
  type Weapon,
  type WeaponAim,
} from '@battleship/engine';

/** The weapon that a captain has in hand, if any, and which way it points. It fires nothing. */
export class WeaponChoice {
  /** `null` for a plain shot. */
  readonly weapon = signal<Weapon | null>(null);
  readonly direction = signal<Direction>('across');
  readonly canRotate = computed(() => {
    const weapon = this.weapon();
    return weapon !== null && needsDirection(weapon);
  });

  /** `size` is that of the sector under fire. */
  constructor(private readonly size: Signal<number>) {}

  rotate(): void {
    if (this.canRotate()) this.direction.update((now) => (now === 'across' ? 'down' : 'across'));
  }

  /** What choosing this square means. For a torpedo it is the square's line, from the nearer end. */
  aimAt(chosen: Square): WeaponAim | null {
    const [weapon, direction] = [this.weapon(), this.direction()];
    if (!weapon) return null;
    const square = weapon === 'torpedo' ? nearerEnd(chosen, direction, this.size()) : chosen;
    return plainAim({ weapon, square, direction });
  }

  /** The middle of the chart, where a weapon is shown until it is aimed. */
  atRest(): WeaponAim | null {
    const middle = Math.floor((this.size() - 1) / 2);
    return this.aimAt({ row: middle, col: middle });
  }
}
