import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** A place, on a disc of gold, silver or bronze if it is one of the first three. */
@Component({
  selector: 'bs-rank-medal',
  template: '{{ rank() }}',
  styles: `
    :host {
      display: inline-grid;
      flex: none;
      place-items: center;
      min-width: 1.6em;
      height: 1.6em;
      border-radius: 50%;
      font-weight: 700;
      line-height: 1;
    }
    :host([data-metal]) {
      background: var(--metal);
      box-shadow: inset 0 0 0 0.1em rgb(0 0 0 / 18%);
      color: #1d1503;
    }
    :host([data-metal='1']) {
      --metal: #f0c24f;
    }
    :host([data-metal='2']) {
      --metal: #d3dde6;
    }
    :host([data-metal='3']) {
      --metal: #dc9a62;
    }
  `,
  host: { '[attr.data-metal]': 'isEarned() && rank() <= 3 ? rank() : null' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RankMedal {
  readonly rank = input.required<number>();
  /** Before the first result everybody is first, which earns no medal. */
  readonly isEarned = input(true);
}
