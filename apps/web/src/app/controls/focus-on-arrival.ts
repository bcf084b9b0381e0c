import { afterNextRender, Directive, ElementRef, inject } from '@angular/core';

/** Moves the focus to a heading that replaces what had it, so that keys and screen readers follow. */
@Directive({ selector: '[bsFocusOnArrival]' })
export class FocusOnArrival {
  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => host.focus({ preventScroll: true }));
  }
}
