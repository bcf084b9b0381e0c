import { afterNextRender, Directive, ElementRef, inject } from '@angular/core';

/** Moves the focus to what replaces the element that had it, so that keys and screen readers follow. */
@Directive({ selector: '[bsFocusOnArrival]' })
export class FocusOnArrival {
  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => {
      // The CDK hides the page behind a dialog in this way, and the focus must stay in the dialog.
      if (host.closest('[aria-hidden="true"]')) return;
      // A heading gives way to a field under it that arrived with it.
      if (host.parentElement?.querySelector('input[bsFocusOnArrival]:focus')) return;
      host.focus({ preventScroll: true });
    });
  }
}
