import type { Square } from './square';

export type LetteredAxis = 'rows' | 'columns';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A, B, ... Z, AA, AB: only an ocean of enlarged sectors runs past Z. */
function letterAt(index: number): string {
  const rounds = Math.floor(index / ALPHABET.length);
  return (rounds > 0 ? letterAt(rounds - 1) : '') + ALPHABET.charAt(index % ALPHABET.length);
}

/** The coordinates printed round one sector. In a party they continue those of its neighbours. */
export class Chart {
  /** The labels along the lettered axis. */
  readonly letters: readonly string[];
  /** The labels along the other axis. */
  readonly numbers: readonly string[];

  constructor(
    readonly size: number,
    readonly lettered: LetteredAxis,
    origin: Square = { row: 0, col: 0 },
  ) {
    const [firstLetter, firstNumber] = this.toAxes(origin);
    this.letters = Array.from({ length: size }, (_, i) => letterAt(firstLetter + i));
    this.numbers = Array.from({ length: size }, (_, i) => String(firstNumber + i + 1));
  }

  get rowLabels(): readonly string[] {
    return this.lettered === 'rows' ? this.letters : this.numbers;
  }

  get columnLabels(): readonly string[] {
    return this.lettered === 'rows' ? this.numbers : this.letters;
  }

  /** Always letter, then number: `B7`. */
  label(square: Square): string {
    const [letter, number] = this.toAxes(square);
    return `${this.letters[letter] ?? '?'}${this.numbers[number] ?? '?'}`;
  }

  /** The square at these positions in `letters` and `numbers`. */
  square(letter: number, number: number): Square {
    return this.lettered === 'rows' ? { row: letter, col: number } : { row: number, col: letter };
  }

  private toAxes({ row, col }: Square): [letter: number, number: number] {
    return this.lettered === 'rows' ? [row, col] : [col, row];
  }
}
