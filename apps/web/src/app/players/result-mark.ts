import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Icon } from '@battleship/ui';
import { Check, Minus, X } from '@battleship/ui/icons';

/** A win is a full disc with a tick, and a loss a hollow square with a cross. */
@Component({
  selector: 'bs-result-mark',
  imports: [Icon],
  template: `<bs-icon [of]="icons[of() ?? 'uncounted']" />`,
  styles: `
    :host {
      display: grid;
      flex: none;
      place-content: center;
      width: 1.5em;
      height: 1.5em;
      border: 1.5px solid;
      border-radius: 50%;
      color: var(--text-quiet);
    }
    :host(.won) {
      border-color: var(--good);
      background: var(--good);
      color: var(--surface);
    }
    :host(.lost) {
      border-radius: 22%;
      color: var(--danger);
    }
    bs-icon {
      font-size: 0.8em;
    }
  `,
  host: { '[class]': 'of()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultMark {
  /** `null` for a match that does not count. */
  readonly of = input.required<'won' | 'lost' | null>();
  protected readonly icons = { won: Check, lost: X, uncounted: Minus };
}
