import {
  ChangeDetectionStrategy,
  Component,
  effect,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import type { IconNode } from 'lucide';
import createElement from 'lucide/dist/esm/createElement.mjs';

/** An icon from Lucide. It is decoration: the control that holds it carries the name. */
@Component({
  selector: 'bs-icon',
  template: '',
  styles: ':host { display: inline-grid; flex: none; width: 1.2em; height: 1.2em; }',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Icon {
  readonly of = input.required<IconNode>();

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    effect(() => host.replaceChildren(createElement(this.of(), { width: '100%', height: '100%' })));
  }
}
