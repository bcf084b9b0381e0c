import { InteractivityChecker } from '@angular/cdk/a11y';
import { Injectable } from '@angular/core';

/** A group of radios is one tab stop, the checked one. The CDK's focus trap takes each for a stop. */
@Injectable()
export class TabStops extends InteractivityChecker {
  override isTabbable(element: HTMLElement): boolean {
    if (element instanceof HTMLInputElement && element.type === 'radio' && !element.checked) {
      const group = Array.from(document.getElementsByName(element.name));
      if (group.some((radio) => radio.matches(':checked'))) return false;
    }
    return super.isTabbable(element);
  }
}
