import { afterNextRender, Directive, ElementRef, inject } from '@angular/core';

/** Moves the focus to a heading that replaces what had it, so that keys and screen readers follow. */
@Directive({ selector: '[bsFocusOnArrival]' })
export class FocusOnArrival {
  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => {
      // The CDK hides the page behind a dialog in this way, and the focus must stay in the dialog.
      if (!host.closest('[aria-hidden="true"]')) host.focus({ preventScroll: true });
    });
  }
}
