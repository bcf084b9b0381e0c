import { effect, signal, type Signal } from '@angular/core';
import { turned, type Direction, type LayoutRules, type Placement } from '@battleship/engine';
import type { Board } from '@battleship/ui';
import { gripOffset, placementUnder, type Grip, type Point } from './grip';

const PAN_EVERY_MS = 30;

/** Follows a ship from the press to the drop, and pans a zoomed chart that it is held near the edge of. */
export class ShipDrag {
  /** The ship last pressed, and the size of a square then, for the copy that follows the pointer. */
  readonly grip = signal<(Grip & { readonly square: number }) | null>(null);
  readonly isActive = signal(false);
  /** Where it would land. Most moves stay within a square, and need nothing redrawn. */
  readonly over = signal<Placement | null>(null, {
    equal: (a, b) => a?.row === b?.row && a?.col === b?.col && a?.direction === b?.direction,
  });
  private pointer: Point = { x: 0, y: 0 };

  constructor(
    private readonly board: Signal<Board>,
    private readonly rules: Signal<LayoutRules>,
  ) {
    effect((onCleanup) => {
      if (!this.isActive()) return;
      const timer = setInterval(() => {
        this.board().panToward(this.pointer);
        this.carry(this.pointer);
      }, PAN_EVERY_MS);
      onCleanup(() => clearInterval(timer));
    });
  }

  grab(press: PointerEvent, figure: HTMLElement, index: number, direction: Direction): void {
    const { size, fleet } = this.rules();
    const length = fleet[index]?.length ?? 1;
    this.pointer = { x: press.clientX, y: press.clientY };
    const offset = gripOffset(this.pointer, figure.getBoundingClientRect(), length, direction);
    this.grip.set({ index, direction, offset, square: this.board().bounds().width / size });
  }

  lift(): void {
    this.over.set(null);
    this.isActive.set(true);
  }

  carry(pointer: Point): void {
    const grip = this.grip();
    this.pointer = pointer;
    this.over.set(
      grip && this.board().shows(pointer)
        ? placementUnder(pointer, grip, this.board().bounds(), this.rules().size)
        : null,
    );
  }

  /** Turns the ship in hand about the point by which it is held. */
  turn(): void {
    this.grip.update(
      (grip) =>
        grip && {
          ...grip,
          direction: turned(grip.direction),
          offset: { x: grip.offset.y, y: grip.offset.x },
        },
    );
    this.carry(this.pointer);
  }

  /** Where it was let go, or `null` away from the chart. */
  drop(): Placement | null {
    this.isActive.set(false);
    return this.over();
  }
}
