import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { drillText } from '@battleship/words';
import type { GeneratedDrills } from './generated-drills';

/** Stands in for a drill that is not there yet. */
@Component({
  selector: 'bs-drill-wait',
  template: `
    @if (isLooking()) {
      <p class="quiet" role="status">{{ t('looking') }}</p>
    } @else if (for().hasFailed()) {
      <p role="alert">{{ t('notMade') }}</p>
      <button type="button" class="button primary" (click)="for().start()">
        {{ t('tryAgain') }}
      </button>
    } @else {
      <p class="quiet" role="status">{{ t('making') }}</p>
    }
  `,
  host: { class: 'notice' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DrillWait {
  readonly for = input.required<GeneratedDrills>();
  /** It is the server that is waited for. */
  readonly isLooking = input(false);

  protected readonly t = drillText;
}
