import { currentLettering, type Lettered } from '@battleship/words';
import { letterAt, type Lettering } from './lettering';
import type { Square } from './square';

export type LetteredAxis = 'rows' | 'columns';

/** The coordinates printed round one sector. In a party they continue those of its neighbours. */
export class Chart {
  /** The labels along the axis that is not lettered. */
  readonly numbers: readonly string[];
  private readonly alphabets: Record<Lettering, readonly string[]>;

  /** @param shared The lettering that a party has. Without one, it is each reader's own. */
  constructor(
    readonly size: number,
    readonly lettered: LetteredAxis,
    origin: Square = { row: 0, col: 0 },
    private readonly shared: Lettering | null = null,
  ) {
    const [firstLetter, firstNumber] = this.toAxes(origin);
    this.numbers = Array.from({ length: size }, (_, i) => String(firstNumber + i + 1));
    const lettersIn = (lettering: Lettering): string[] =>
      this.numbers.map((_, i) => letterAt(firstLetter + i, lettering));
    this.alphabets = { latin: lettersIn('latin'), cyrillic: lettersIn('cyrillic') };
  }

  /** Asked afresh each time, so that a chart follows a change of language. */
  get lettering(): Lettering {
    return this.shared ?? currentLettering();
  }

  /** The labels along the lettered axis. */
  get letters(): readonly string[] {
    return this.alphabets[this.lettering];
  }

  get rowLabels(): readonly string[] {
    return this.lettered === 'rows' ? this.letters : this.numbers;
  }

  get columnLabels(): readonly string[] {
    return this.lettered === 'rows' ? this.numbers : this.letters;
  }

  /** Always letter, then number: `B7`. */
  label(square: Square, lettering = this.lettering): string {
    const [letter, number] = this.toAxes(square);
    return `${this.alphabets[lettering][letter] ?? '?'}${this.numbers[number] ?? '?'}`;
  }

  /** A label for a refusal, whose reader is not known until it is put into words. */
  labels(square: Square): Lettered {
    return {
      latin: this.label(square, this.shared ?? 'latin'),
      cyrillic: this.label(square, this.shared ?? 'cyrillic'),
    };
  }

  /** The square at these positions in `letters` and `numbers`. */
  square(letter: number, number: number): Square {
    return this.lettered === 'rows' ? { row: letter, col: number } : { row: number, col: letter };
  }

  private toAxes({ row, col }: Square): [letter: number, number: number] {
    return this.lettered === 'rows' ? [row, col] : [col, row];
  }
}
