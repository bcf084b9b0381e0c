import type { Clues } from './clues';
import type { Cell, Spot } from './spot';

/** One spot of one quarry. */
interface Lead {
  readonly quarry: number;
  readonly chance: number;
  /** The last question that counted it, so that a spot under several squares is counted once. */
  askedIn: number;
}

/**
 * Answers questions about several squares at once, for which a chance for each square is not enough:
 * one ship often lies under two of them.
 *
 * A quarry is something to be found: the hidden ships of each group, and then the ship under each
 * unresolved hit. Within one, spots exclude each other. Quarries are taken as independent.
 */
export class Whereabouts {
  /** For each quarry, how many ships it is expected to have. */
  readonly ships: readonly number[];
  private readonly leadsAt: readonly Lead[][];
  private questions = 0;

  constructor(
    readonly clues: Clues,
    bySpot: Float64Array,
  ) {
    const quarries: (readonly Spot[])[] = [
      ...clues.groups.map(({ spots }) => spots),
      ...clues.unresolvedHits.map(({ candidates }) => candidates.map(({ spot }) => spot)),
    ];
    this.leadsAt = clues.isOpen.map(() => []);
    let next = 0;
    this.ships = quarries.map((spots, quarry) =>
      spots.reduce((ships, { cells }) => {
        const lead = { quarry, chance: bySpot[next++] ?? 0, askedIn: 0 };
        if (lead.chance > 0) for (const cell of cells) this.leadsAt[cell]?.push(lead);
        return ships + lead.chance;
      }, 0),
    );
  }

  /** Whether this quarry is a ship that has been hit. */
  isDamaged(quarry: number): boolean {
    return quarry >= this.clues.groups.length;
  }

  /** For each quarry, how many of its ships are expected to cross these open squares. */
  crossing(cells: readonly Cell[]): number[] {
    const question = ++this.questions;
    const found = this.ships.map(() => 0);
    for (const cell of cells) {
      for (const lead of this.leadsAt[cell] ?? []) {
        if (lead.askedIn === question) continue;
        lead.askedIn = question;
        found[lead.quarry] = (found[lead.quarry] ?? 0) + lead.chance;
      }
    }
    return found;
  }

  /** The chance that one given ship of a quarry is not among so many that are expected to cross. */
  chanceOfEscape(quarry: number, found: number): number {
    return Math.max(0, 1 - found / Math.max(1, this.ships[quarry] ?? 0));
  }

  /** The chance that any ship crosses these open squares. */
  chanceOfAny(cells: readonly Cell[], found: readonly number[] = this.crossing(cells)): number {
    const { contacts } = this.clues;
    if (contacts.some((contact) => contact.every((cell) => cells.includes(cell)))) return 1;
    const none = found.reduce(
      (chance, ships, quarry) =>
        ships > 0
          ? chance * this.chanceOfEscape(quarry, ships) ** Math.max(1, this.ships[quarry] ?? 0)
          : chance,
      1,
    );
    return 1 - none;
  }
}
