import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
  signal,
  viewChild,
  viewChildren,
  ElementRef,
  inject,
} from '@angular/core';
import {
  hasWeapons,
  isInside,
  squareIndex,
  type Chart,
  type Sector,
  type Square,
  type WeaponAim,
} from '@battleship/engine';
import { ShipFigure } from '../ship/ship-figure';
import { ReachPreview } from '../weapons/reach-preview';
import { SonarFindings } from '../weapons/sonar-findings';
import { latestImpacts } from '../weapons/strikes';
import { WeaponMotion } from '../weapons/weapon-motion';
import { cellsOf, type Cell } from './cells';
import { drawnMarks } from './drawn-marks';
import { Fog } from './fog';
import { Shellfire } from './shellfire';
import { Shells } from './shells';
import { ShipPosition } from './ship-position';
import { SquareMark } from './square-mark';
import { Suggestions, type Suggested } from './suggestions';

const PAN_EDGE_PX = 30;
const PAN_STEP_PX = 6;

const STEP_BY_KEY: Readonly<Partial<Record<string, Square>>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/**
 * One sector with its labels, as large as its host allows. It draws whatever the sector knows and
 * holds no rules. Projected content lies over the squares, where `bsPosition` can position it.
 */
@Component({
  selector: 'bs-board',
  imports: [
    Fog,
    ReachPreview,
    Shells,
    ShipPosition,
    ShipFigure,
    SonarFindings,
    SquareMark,
    Suggestions,
    WeaponMotion,
  ],
  templateUrl: './board.html',
  styleUrl: './board.css',
  host: {
    '[style.--size]': 'sector().size',
    '[class.interactive]': 'interactive()',
    '[class.struck-widely]': 'latest().length > 1',
    '[class.zoomed]': 'zoomed()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Board {
  readonly sector = input.required<Sector>();
  readonly chart = input.required<Chart>();
  readonly label = input.required<string>();
  readonly interactive = input(false);
  /** Whether it is somebody else's sea, where fog lies on the squares that nobody has fired at. */
  readonly fogged = input(false);
  /** Whether the ships are projected content, as while they can be dragged. */
  readonly projectsShips = input(false);
  /** The squares that carry a crosshair. */
  readonly aim = input<readonly Square[]>([]);
  /** A weapon that is aimed here, whose squares are outlined. */
  readonly preview = input<WeaponAim | null>(null);
  /** Outlined more faintly: where a weapon would be aimed, if the square under the pointer were chosen. */
  readonly tentative = input<WeaponAim | null>(null);
  /** A captain's standing orders, which are numbered in this order. */
  readonly orders = input<readonly Square[]>([]);
  readonly suggestions = input<readonly Suggested[]>([]);
  /** Squares to hatch, as where no ship may lie. */
  readonly hatched = input<readonly Square[]>([]);
  /** A share from 0 to 1 for each square in reading order, shaded against the greatest of them. */
  readonly heat = input<readonly number[]>([]);
  /** Whether the last shot here stands out. Among several sectors, only one has the last of all. */
  readonly marksLatest = input(true);
  /** Where shells come from, in this board's rows and columns, if not from its near or far edge. */
  readonly gun = input<Square | null>(null);
  /** On a phone, keeps squares large enough to tap, and scrolls. */
  readonly zoomed = input(false);

  readonly picked = output<Square>();
  /** A square chosen with Enter or Space. */
  readonly entered = output<Square>();
  /** The square under the mouse or the keyboard's cursor, or `null` when it leaves. */
  readonly pointed = output<Square | null>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly water = viewChild.required<ElementRef<HTMLElement>>('water');
  private readonly cells = viewChildren<ElementRef<HTMLElement>>('element');
  /** The grid's one tab stop. */
  protected readonly cursor = signal<Square>({ row: 0, col: 0 });

  /** The viewer fires away from themselves into the fog, and is fired at from beyond their own sea. */
  private readonly muzzle = computed(() => {
    const { size } = this.sector();
    return this.gun() ?? { row: this.fogged() ? size - 1 : 0, col: (size - 1) / 2 };
  });
  protected readonly shellfire = new Shellfire(this.sector, this.chart, this.muzzle);
  /** What a square says of itself is never late, but what is drawn on it waits for the shell. */
  protected readonly drawn = computed(() => drawnMarks(this.shellfire.landed()));
  protected readonly latest = computed(() => {
    const sector = this.shellfire.landed();
    const impacts = this.marksLatest() ? latestImpacts(sector) : [];
    return impacts.map(({ square }) => squareIndex(square, sector.size));
  });
  protected readonly isArmed = computed(() => hasWeapons(this.sector().rules));

  protected readonly rows = computed(() =>
    cellsOf(this.sector(), this.chart(), {
      aim: this.aim(),
      inReach: this.inReach(),
      orders: this.orders(),
      suggestions: this.suggestions(),
      hatched: this.hatched(),
      heat: this.heat(),
    }),
  );
  protected readonly inReach = computed(() => {
    const aim = this.preview();
    return aim ? this.sector().openInReach(aim) : [];
  });
  /** The squares with a sign of the viewer's aim, for which sonar's marks make way. */
  protected readonly signed = computed(() => [...this.aim(), ...this.inReach()]);

  /** Where the squares are on screen, for a drag to measure against. */
  bounds(): DOMRect {
    return this.water().nativeElement.getBoundingClientRect();
  }

  /** Whether a point on screen is over the board, rather than over a part that is scrolled away. */
  shows({ x, y }: { readonly x: number; readonly y: number }): boolean {
    const { left, right, top, bottom } = this.host.getBoundingClientRect();
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  /** Scrolls a zoomed board a step towards a point that is held near its edge. */
  panToward(point: { readonly x: number; readonly y: number }): void {
    if (!this.zoomed() || !this.shows(point)) return;
    const { left, right, top, bottom } = this.host.getBoundingClientRect();
    const step = (at: number, start: number, end: number): number =>
      PAN_STEP_PX * (Number(at > end - PAN_EDGE_PX) - Number(at < start + PAN_EDGE_PX));
    this.host.scrollBy(step(point.x, left, right), step(point.y, top, bottom));
  }

  focus(square = this.cursor()): void {
    const { size } = this.sector();
    if (isInside(square, size)) this.cells()[squareIndex(square, size)]?.nativeElement.focus();
  }

  protected isAimedAlong(axis: keyof Square, index: number): boolean {
    return (
      this.preview()?.square[axis] === index || this.aim().some((square) => square[axis] === index)
    );
  }

  /** A crosshair stays in the fog until its shell lands. A torpedo's would tell how far it will get. */
  protected isUnderFire({ mark }: Cell): boolean {
    const isShelled = this.fogged() && (mark === 'hit' || mark === 'miss');
    return isShelled && this.shellfire.launches().every(({ hasLanded }) => hasLanded);
  }

  protected onFocus(element: HTMLElement, square: Square): void {
    this.cursor.set(square);
    if (element.matches(':focus-visible')) this.pointed.emit(square);
  }

  protected onHover(event: PointerEvent, square: Square): void {
    if (event.pointerType === 'mouse') this.pointed.emit(square);
  }

  protected onKey(event: KeyboardEvent, square: Square): void {
    const step = STEP_BY_KEY[event.key];
    if (step) {
      this.focus({ row: square.row + step.row, col: square.col + step.col });
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) this.entered.emit(square);
    } else {
      return;
    }
    event.preventDefault();
  }
}
