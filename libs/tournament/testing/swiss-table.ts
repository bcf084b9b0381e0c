import type { Random } from '@battleship/engine';
import { pairSwiss, type SwissPlayer, type SwissRound } from '../src/pairing';

interface Entry extends SwissPlayer {
  points: number;
  hadBye: boolean;
  readonly rivals: string[];
  readonly firstShots: boolean[];
}

/** A Swiss with nothing but pairing in it. `upsets` is how often the later entrant wins. */
export class SwissTable {
  readonly entries = new Map<string, Entry>();
  readonly away = new Set<string>();

  constructor(
    size: number,
    private readonly random: Random,
    private readonly upsets = 0.5,
  ) {
    while (this.entries.size < size) this.enter();
  }

  /** Copies of those who are here, best first. */
  get present(): SwissPlayer[] {
    return [...this.entries.values()]
      .filter(({ id }) => !this.away.has(id))
      .map((entry) => ({ ...entry, rivals: [...entry.rivals], firstShots: [...entry.firstShots] }))
      .sort((a, b) => b.points - a.points);
  }

  enter(): void {
    const id = `p${String(this.entries.size).padStart(4, '0')}`;
    this.entries.set(id, { id, points: 0, hadBye: false, rivals: [], firstShots: [] });
  }

  get(id: string): Entry {
    const entry = this.entries.get(id);
    if (!entry) throw new RangeError(`${id} has not entered.`);
    return entry;
  }

  pair(roundsLeft: number): SwissRound {
    return pairSwiss({ players: this.present, roundsLeft });
  }

  play({ pairs, byes }: SwissRound): void {
    for (const [first, second] of pairs) {
      this.get(first).rivals.push(second);
      this.get(first).firstShots.push(true);
      this.get(second).rivals.push(first);
      this.get(second).firstShots.push(false);
      const isUpset = this.random() < this.upsets;
      this.get(first < second === isUpset ? second : first).points++;
    }
    for (const id of byes) {
      this.get(id).hadBye = true;
      this.get(id).points++;
    }
  }
}
