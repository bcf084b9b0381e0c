import { Directive, ElementRef, inject, input, output } from '@angular/core';
import type { Square } from '@battleship/engine';
import {
  givenAt,
  markAt,
  opposite,
  type Known,
  type Marks,
  type Puzzle,
} from '@battleship/solitaire/plain';
import { Drag, nextMark, type Stroke } from './stroke';

/** A click that comes this soon after a pointer was lifted belongs to that pointer. */
const CLICK_FOLLOWS_MS = 700;

function squareUnder({ target }: Event): Square | null {
  const data = target instanceof HTMLElement ? target.dataset : {};
  return data['square'] ? { row: Number(data['row']), col: Number(data['col']) } : null;
}

/** Turns taps and drags on a grid's squares into strokes, whether by finger, pen or either mouse button. */
@Directive({
  selector: '[bsPainting]',
  host: {
    '(pointerdown)': 'begin($event)',
    '(document:pointermove)': 'move($event)',
    '(document:pointerup)': 'end($event)',
    '(document:pointercancel)': 'cancel($event)',
    '(touchmove)': 'keepFromFling($event)',
    '(click)': 'click($event)',
    '(contextmenu)': '$event.preventDefault()',
  },
})
export class Painting {
  readonly puzzle = input.required<Puzzle>({ alias: 'bsPainting' });
  readonly latest = input.required<() => Marks>();
  readonly pen = input.required<Known>();
  /** The stroke so far, or `null` if it was called off. */
  readonly sketched = output<Stroke | null>();
  readonly marked = output<Stroke>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private drag: Drag | null = null;
  private liftedAt = -Infinity;

  protected begin(event: PointerEvent): void {
    const square = squareUnder(event);
    if (!square || !event.isPrimary || ![0, 2].includes(event.button)) return;
    const pen = event.button === 2 ? opposite(this.pen()) : this.pen();
    const isGiven = givenAt(this.puzzle(), square) !== undefined;
    this.drag = new Drag(event.pointerId, this.latest()(), square, pen, isGiven);
    this.sketch(this.drag);
  }

  protected move(event: PointerEvent): void {
    const { drag } = this;
    if (drag?.pointerId !== event.pointerId) return;
    // The button was let go where the page could not see it.
    if (event.pointerType === 'mouse' && event.buttons === 0) this.end(event);
    else if (drag.reach(this.placeOf(event))) this.sketch(drag);
  }

  protected end({ pointerId, timeStamp }: PointerEvent): void {
    const { drag } = this;
    if (drag?.pointerId !== pointerId) return;
    [this.drag, this.liftedAt] = [null, timeStamp];
    this.marked.emit(drag);
  }

  /** The browser has taken the finger for a pinch. */
  protected cancel({ pointerId }: PointerEvent): void {
    if (this.drag?.pointerId !== pointerId) return;
    this.drag = null;
    this.sketched.emit(null);
  }

  /** Chrome takes a fast drag for a fling although nothing scrolls, and swallows the tap that would stop it. */
  protected keepFromFling(event: TouchEvent): void {
    if (this.drag && event.touches.length === 1 && event.cancelable) event.preventDefault();
  }

  /** Screen readers and voice control may click with no pointer. */
  protected click(event: MouseEvent): void {
    const square = squareUnder(event);
    const isFromPointer = event.timeStamp - this.liftedAt < CLICK_FOLLOWS_MS;
    this.liftedAt = -Infinity;
    if (!square || isFromPointer) return;
    const mark = nextMark(markAt(this.latest()(), square), this.pen());
    this.marked.emit({ squares: [square], mark });
  }

  private sketch({ squares, mark }: Stroke): void {
    this.sketched.emit({ squares: [...squares], mark });
  }

  /** In squares from the grid's corner, with fractions. The totals make one more row and column. */
  private placeOf({ clientX, clientY }: PointerEvent): Square {
    const { left, top, width } = this.host.getBoundingClientRect();
    const side = width / (this.puzzle().cols.length + 1);
    return { row: (clientY - top) / side, col: (clientX - left) / side };
  }
}
