import type { Clues } from './clues';
import { crosses, type Cell, type Spot } from './spot';

/** One spot of one quarry. */
interface Lead {
  readonly quarry: number;
  readonly chance: number;
  /** The last question that counted it, so that a spot under several squares is counted once. */
  askedIn: number;
}

/** The chance that none of so many `ships` is found, if `found` of them are expected to be. */
function chanceOfNone(found: number, ships: number): number {
  if (found === 0) return 1;
  const tries = Math.max(1, ships);
  return Math.max(0, 1 - found / tries) ** tries;
}

/**
 * Answers questions about several squares at once, for which a chance for each square is not enough:
 * one ship often lies under two of them.
 *
 * A quarry is something to be found. In order, the quarries are the hidden ships of each group that lie
 * away from every contact, the hidden ships in each contact, and the ship under each unresolved hit.
 */
export class Whereabouts {
  /** For each quarry, how many ships it is expected to have. */
  readonly ships: readonly number[];
  /** For each group, how many of its ships are expected not to have been hit. */
  readonly hidden: readonly number[];
  private readonly leadsAt: readonly Lead[][];
  private questions = 0;

  constructor(
    readonly clues: Clues,
    bySpot: Float64Array,
  ) {
    const { groups, contacts, unresolvedHits } = clues;
    const ships = [...groups, ...contacts, ...unresolvedHits].map(() => 0);
    this.leadsAt = clues.isOpen.map(() => []);
    let next = 0;
    const note = ({ cells }: Spot, quarry: number): number => {
      const lead = { quarry, chance: bySpot[next++] ?? 0, askedIn: 0 };
      if (lead.chance > 0) for (const cell of cells) this.leadsAt[cell]?.push(lead);
      ships[quarry] = (ships[quarry] ?? 0) + lead.chance;
      return lead.chance;
    };
    this.hidden = groups.map(({ spots }, group) =>
      spots.reduce((hidden, spot) => {
        const contact = contacts.findIndex((cells) => crosses(spot, cells));
        return hidden + note(spot, contact < 0 ? group : groups.length + contact);
      }, 0),
    );
    for (const [hit, { candidates }] of unresolvedHits.entries()) {
      for (const { spot } of candidates) note(spot, groups.length + contacts.length + hit);
    }
    this.ships = ships;
  }

  /** Whether this quarry is a ship that has been hit. */
  isDamaged(quarry: number): boolean {
    return quarry >= this.clues.groups.length + this.clues.contacts.length;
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

  /**
   * The chance that any ship crosses these open squares. Quarries are taken as independent, but for
   * the groups, which are pooled: how many ships are at large is surer than which they are.
   */
  chanceOfAny(cells: readonly Cell[], found: readonly number[] = this.crossing(cells)): number {
    const { contacts, groups } = this.clues;
    if (contacts.some((contact) => contact.every((cell) => cells.includes(cell)))) return 1;
    let none = 1;
    let atLarge = 0;
    let foundAtLarge = 0;
    for (let quarry = 0; quarry < found.length; quarry++) {
      if (quarry < groups.length) {
        atLarge += this.ships[quarry] ?? 0;
        foundAtLarge += found[quarry] ?? 0;
      } else {
        none *= chanceOfNone(found[quarry] ?? 0, this.ships[quarry] ?? 0);
      }
    }
    return 1 - none * chanceOfNone(foundAtLarge, atLarge);
  }
}
