import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { audit, battleOf, type MatchEvent } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import { ShieldCheck, ShieldX } from '@battleship/ui/icons';

/** Checks a finished match's seals and results in this browser, taking nothing on the server's word. */
@Component({
  selector: 'bs-seal-check',
  imports: [Icon],
  template: `
    @if (fault(); as fault) {
      <p class="problem" data-testid="seals">
        <bs-icon [of]="icons.ShieldX" />This match does not check out. {{ fault.message }}
      </p>
    } @else if (wasFought()) {
      <p
        class="quiet"
        data-testid="seals"
        title="Each fleet was sealed before the first shot. This browser has checked the seals, and every result."
      >
        <bs-icon [of]="icons.ShieldCheck" />Seals checked: nobody’s ships moved.
      </p>
    }
  `,
  styles:
    'p { font-size: 0.85em; } bs-icon { margin-right: 0.3em; vertical-align: -0.22em; } .quiet bs-icon { color: var(--good); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SealCheck {
  readonly events = input.required<readonly MatchEvent[]>();

  protected readonly icons = { ShieldCheck, ShieldX };
  protected readonly fault = computed(() => audit(this.events()));
  protected readonly wasFought = computed(() => battleOf(this.events(), 'onlooker') !== null);
}
