import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { dailyPageText } from '@battleship/words';
import { Today } from './today';

/** How long it is until midnight, where the player is. */
@Component({
  selector: 'bs-next-hunt',
  template: `{{ t('nextHunt', left()) }}`,
  host: { class: 'quiet figures', 'data-testid': 'next-hunt' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NextHunt {
  private readonly now = inject(Today).now;
  protected readonly t = dailyPageText;
  protected readonly left = computed(() => {
    // Not 24 hours less the time of day, since the clocks may change tonight.
    const midnight = new Date(this.now()).setHours(24, 0, 0, 0);
    const minutes = Math.ceil((midnight - this.now()) / 60_000);
    return { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  });
}
