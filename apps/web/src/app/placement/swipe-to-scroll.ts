import { DestroyRef, Directive, ElementRef, inject } from '@angular/core';
import type { Point } from './grip';

/** Less than the CDK's five, so that a touch is judged before it can become a drag. */
const JUDGED_AFTER_PX = 4;

/**
 * For a list of draggable things that may overflow. A finger that sets off the way that the list
 * scrolls is left to the browser, and the CDK, which would start a drag, never hears of its moves.
 */
@Directive({
  selector: '[bsSwipeToScroll]',
  host: { '(pointerdown)': 'begin($event)' },
})
export class SwipeToScroll {
  private readonly list = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private start: Point | null = null;
  private isSwipe = false;

  constructor() {
    const listening = new AbortController();
    // The CDK captures on the document, so only the window comes before it.
    const options = { capture: true, passive: true, signal: listening.signal };
    window.addEventListener('touchmove', (event) => this.follow(event), options);
    window.addEventListener('pointerdown', () => this.forget(), options);
    inject(DestroyRef).onDestroy(() => listening.abort());
  }

  protected begin({ clientX: x, clientY: y }: PointerEvent): void {
    this.start = { x, y };
  }

  private forget(): void {
    this.start = null;
    this.isSwipe = false;
  }

  private follow(event: TouchEvent): void {
    const { list, start } = this;
    const touch = event.touches[0];
    if (start && touch) {
      const [x, y] = [Math.abs(touch.clientX - start.x), Math.abs(touch.clientY - start.y)];
      if (x + y < JUDGED_AFTER_PX) return;
      this.start = null;
      this.isSwipe =
        x > y ? list.scrollWidth > list.clientWidth : list.scrollHeight > list.clientHeight;
    }
    if (this.isSwipe) event.stopPropagation();
  }
}
