import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
  signal,
  viewChild,
  viewChildren,
  type ElementRef,
} from '@angular/core';
import {
  isInside,
  sameSquare,
  squareIndex,
  type Chart,
  type Mark,
  type Sector,
  type Square,
} from '@battleship/engine';
import { ShipFigure } from '../ship/ship-figure';
import { ShipBerth } from './ship-berth';
import { SquareMark } from './square-mark';

interface Cell {
  readonly square: Square;
  readonly label: string;
  readonly description: string;
  readonly mark: Mark;
  readonly isAimed: boolean;
  readonly isLatest: boolean;
}

const MARK_WORDS: Readonly<Record<Mark, string>> = {
  open: '',
  miss: 'miss',
  hit: 'hit',
  free: 'free water',
};

const STEP_BY_KEY: Readonly<Partial<Record<string, Square>>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/**
 * One sector with its labels, as large as its host allows. It draws whatever the sector knows and
 * holds no rules. Projected content lies over the squares, where `bsBerth` can position it.
 */
@Component({
  selector: 'bs-board',
  imports: [ShipBerth, ShipFigure, SquareMark],
  templateUrl: './board.html',
  styleUrl: './board.css',
  host: { '[style.--size]': 'sector().size', '[class.interactive]': 'interactive()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Board {
  readonly sector = input.required<Sector>();
  readonly chart = input.required<Chart>();
  readonly label = input.required<string>();
  readonly interactive = input(false);
  /** The squares that carry a crosshair. */
  readonly aim = input<readonly Square[]>([]);

  readonly picked = output<Square>();
  /** The square under the mouse or the keyboard's cursor, or `null` when it leaves. */
  readonly pointed = output<Square | null>();

  private readonly water = viewChild.required<ElementRef<HTMLElement>>('water');
  private readonly cells = viewChildren<ElementRef<HTMLElement>>('element');
  /** The grid's one tab stop. */
  protected readonly cursor = signal<Square>({ row: 0, col: 0 });

  protected readonly rows = computed(() => {
    const { rowLabels, columnLabels } = this.chart();
    return rowLabels.map((_, row) => columnLabels.map((_, col) => this.cellAt({ row, col })));
  });

  /** Where the squares are on screen, for a drag to measure against. */
  bounds(): DOMRect {
    return this.water().nativeElement.getBoundingClientRect();
  }

  protected isAimedAlong(axis: keyof Square, index: number): boolean {
    return this.aim().some((square) => square[axis] === index);
  }

  protected onFocus(square: Square): void {
    this.cursor.set(square);
    this.pointed.emit(square);
  }

  protected onHover(event: PointerEvent, square: Square): void {
    if (event.pointerType === 'mouse') this.pointed.emit(square);
  }

  protected onKey(event: KeyboardEvent, square: Square): void {
    const step = STEP_BY_KEY[event.key];
    if (step) {
      const next = { row: square.row + step.row, col: square.col + step.col };
      const { size } = this.sector();
      if (isInside(next, size)) this.cells()[squareIndex(next, size)]?.nativeElement.focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.picked.emit(square);
    } else {
      return;
    }
    event.preventDefault();
  }

  private cellAt(square: Square): Cell {
    const sector = this.sector();
    const label = this.chart().label(square);
    const mark = sector.markAt(square) ?? 'open';
    const ship = sector.shipAt(square);
    const isAimed = this.aim().some((aimed) => sameSquare(aimed, square));
    const latest = sector.impacts.at(-1);
    const words = [
      label,
      ship?.name,
      ship?.isSunk ? 'sunk' : MARK_WORDS[mark],
      isAimed && 'aimed at',
    ];
    const description = words.filter(Boolean).join(', ');
    return {
      square,
      label,
      description,
      mark,
      isAimed,
      isLatest: !!latest && sameSquare(latest.square, square),
    };
  }
}
