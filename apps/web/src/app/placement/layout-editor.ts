import { inWords, placementText } from '@battleship/words';
import {
  checkPlacement,
  dealLayout,
  margin,
  nearestPlacement,
  squaresOf,
  turned,
  type Direction,
  type Layout,
  type LayoutRules,
  type PartialLayout,
  type Placement,
  type Random,
  type WordedRefusal,
  type Result,
  type Square,
  accept,
  worded,
} from '@battleship/engine';

/** A fleet being placed. Each ship is in the dock or in one legal place, so there is never an extra. */
export class LayoutEditor {
  private constructor(
    readonly rules: LayoutRules,
    readonly placements: PartialLayout,
    /** The index of the chosen ship. */
    readonly chosen: number | null,
    /** The way that the chosen ship will lie, while it is still in the dock. */
    private readonly dockDirection: Direction,
  ) {}

  /** Keeps as much of an earlier layout as is legal. */
  static of(rules: LayoutRules, earlier: PartialLayout = []): LayoutEditor {
    const placements: (Placement | null)[] = [];
    for (const index of rules.fleet.keys()) {
      const placement = earlier[index];
      placements.push(
        placement && !checkPlacement(rules, placements, index, placement) ? placement : null,
      );
    }
    return new LayoutEditor(rules, placements, null, 'across');
  }

  /** The layout, once the dock is empty. */
  get layout(): Layout | null {
    const placed = this.placements.filter((placement) => placement !== null);
    return placed.length === this.placements.length ? placed : null;
  }

  /** The ship that a square or Rotate applies to: the chosen one, or else the first in the dock. */
  get active(): number | null {
    return this.chosen ?? (this.layout ? null : this.placements.indexOf(null));
  }

  /** Where ships may not touch, the water round them, leaving out a ship that is being moved. */
  forbidden(moving: number | null): Square[] {
    const { contact, fleet, size } = this.rules;
    const taken = fleet.flatMap(({ length }, index) => {
      const placement = this.placements[index];
      return placement && index !== moving ? squaresOf(placement, length) : [];
    });
    return contact === 'forbidden' ? margin(taken, size) : [];
  }

  directionOf(index: number): Direction {
    return (
      this.placements[index]?.direction ?? (index === this.chosen ? this.dockDirection : 'across')
    );
  }

  check(index: number, placement: Placement): WordedRefusal | null {
    return inWords(checkPlacement(this.rules, this.placements, index, placement));
  }

  choose(index: number): LayoutEditor {
    return new LayoutEditor(this.rules, this.placements, index, this.directionOf(index));
  }

  /** Lets go of the chosen ship, so that the next in the dock comes up. */
  released(): LayoutEditor {
    return new LayoutEditor(this.rules, this.placements, null, 'across');
  }

  place(index: number, placement: Placement): Result<LayoutEditor> {
    const placements = this.placements.with(index, placement);
    return (
      this.check(index, placement) ??
      accept(new LayoutEditor(this.rules, placements, index, 'across'))
    );
  }

  /** Turns the chosen ship, shifting it to the nearest legal place if it must. */
  rotate(): Result<LayoutEditor> {
    const { rules, placements, active: chosen } = this;
    if (chosen === null) return worded('no-ship-chosen', placementText('noShipChosen'));
    const direction = turned(this.directionOf(chosen));
    const placement = placements[chosen];
    if (!placement) return accept(new LayoutEditor(rules, placements, chosen, direction));
    const nearest = nearestPlacement(rules, placements, chosen, { ...placement, direction });
    return nearest
      ? this.place(chosen, nearest)
      : worded('no-room', placementText('noRoomToTurn', { ship: rules.fleet[chosen]?.name ?? '' }));
  }

  dealt(random: Random): LayoutEditor {
    return LayoutEditor.of(this.rules, dealLayout(this.rules, random));
  }

  cleared(): LayoutEditor {
    return LayoutEditor.of(this.rules);
  }
}
