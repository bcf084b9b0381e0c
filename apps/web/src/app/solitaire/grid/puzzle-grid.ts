import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import type { Square } from '@battleship/engine';
import { markAt, type Known, type Line, type Mark, type Marks } from '@battleship/solitaire/plain';
import { ShipFigure } from '@battleship/ui';
import { puzzleText } from '@battleship/words';
import { typedKey } from '../../controls/typed-key';
import { shipsOf, squareView, totalViews, type Scene } from './grid-view';
import { Painting } from './painting';
import { SquareFace } from './square-face';
import { nextMark, type Stroke } from './stroke';

const MARK_BY_KEY: Readonly<Partial<Record<string, Mark>>> = {
  s: 'ship',
  w: 'water',
  delete: 'unknown',
  backspace: 'unknown',
};

/**
 * A puzzle's grid with its totals, as large as its host allows. It holds no marks of its own. To the
 * keyboard the totals are its last column and its last row.
 */
@Component({
  selector: 'bs-puzzle-grid',
  imports: [Painting, ShipFigure, SquareFace],
  templateUrl: './puzzle-grid.html',
  styleUrl: './puzzle-grid.css',
  host: { '[class.solved]': 'isSolved()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleGrid {
  readonly scene = input.required<Scene>();
  /** Gives the marks as they are now. A quick second tap can come before the scene has caught up. */
  readonly latest = input.required<() => Marks>();
  readonly pen = input.required<Known>();
  readonly isSolved = input.required<boolean>();
  readonly sketched = output<Stroke | null>();
  readonly marked = output<Stroke>();
  readonly filled = output<Line>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly t = puzzleText;
  /** The grid's one tab stop. */
  protected readonly cursor = signal<Square>({ row: 0, col: 0 });
  protected readonly columns = computed(() => totalViews(this.scene(), 'col'));
  protected readonly rows = computed(() =>
    totalViews(this.scene(), 'row').map((total, row) => ({
      total,
      squares: this.columns().map((_, col) => squareView(this.scene(), { row, col })),
    })),
  );
  protected readonly ships = computed(() =>
    (this.isSolved() ? shipsOf(this.scene().progress) : []).map((ship) => {
      const { row, col, length, direction } = ship;
      const [tall, wide] = direction === 'down' ? [length, 1] : [1, length];
      const area = [row + 1, col + 1, row + 1 + tall, col + 1 + wide].join('/');
      return { direction, area, kind: { name: '', length } };
    }),
  );

  focus({ row, col } = this.cursor()): void {
    this.host.querySelector<HTMLElement>(`[data-row="${row}"][data-col="${col}"]`)?.focus();
  }

  protected tabIndexAt(row: number, col: number): number {
    return this.cursor().row === row && this.cursor().col === col ? 0 : -1;
  }

  protected onKey(event: KeyboardEvent, line?: Line): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const from = this.cursor();
    const here = markAt(this.latest()(), from);
    const [to, typed] = [this.destination(event.key), MARK_BY_KEY[typedKey(event)]];
    if (to) {
      this.focus(to);
      const isSpreading = event.shiftKey && event.key.startsWith('Arrow') && here !== 'unknown';
      if (isSpreading && markAt(this.latest()(), to) === 'unknown')
        this.marked.emit({ squares: [to], mark: here });
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) this.press(line);
    } else if (typed && !line) {
      this.marked.emit({ squares: [from], mark: typed });
    } else {
      return;
    }
    event.preventDefault();
  }

  private press(line?: Line): void {
    const mark = nextMark(markAt(this.latest()(), this.cursor()), this.pen());
    if (line) this.filled.emit(line);
    else this.marked.emit({ squares: [this.cursor()], mark });
  }

  /** It may be off the grid, where the focus does not follow. */
  private destination(key: string): Square | undefined {
    const { row, col } = this.cursor();
    const [height, width] = [this.rows().length, this.columns().length];
    const places: Partial<Record<string, Square>> = {
      ArrowUp: { row: row - 1, col },
      ArrowDown: { row: row + 1, col },
      ArrowLeft: { row, col: col - 1 },
      ArrowRight: { row, col: col + 1 },
      Home: { row, col: 0 },
      End: { row, col: row < height ? width : width - 1 },
      PageUp: { row: 0, col },
      PageDown: { row: col < width ? height : height - 1, col },
    };
    return places[key];
  }
}
