import { Directive } from '@angular/core';
import { keepAwake } from '../../party/keep-awake';

/** Keeps the display on for as long as its element is shown. */
@Directive({ selector: '[bsStayAwake]' })
export class StayAwake {
  constructor() {
    keepAwake();
  }
}
