import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { InboxItem } from '@battleship/contracts';
import { InboxRow, type Place } from './inbox-row';
import { isSettling } from './settling';

/** Rows that come and go by themselves, and so ignore a tap that was aimed before they moved. */
@Component({
  selector: 'bs-inbox-list',
  imports: [InboxRow],
  template: `
    <ul aria-live="polite" aria-relevant="additions" [class.settling]="isSettling()">
      @for (item of items(); track item.id) {
        <li>
          <bs-inbox-row
            [item]="item"
            [place]="place()"
            [isNew]="newIds().has(item.id)"
            [isNext]="$first && place() === 'page'"
          />
        </li>
      }
    </ul>
  `,
  styles: `
    ul {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 8px;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    .settling {
      pointer-events: none;
    }
    li {
      container-type: inline-size;
      border: 1px solid var(--border);
      border-radius: 14px;
      background: var(--surface);
    }
    li:has(.asks) {
      border-color: var(--accent-line);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class InboxList {
  readonly items = input.required<readonly InboxItem[]>();
  readonly place = input.required<Place>();
  /** The items to label as new. */
  readonly newIds = input<ReadonlySet<string>>(new Set());
  /** What lies above the rows, if a change in that moves them. */
  readonly above = input(0);

  protected readonly isSettling = isSettling(() =>
    [this.above(), ...this.items().map(({ id }) => id)].join(),
  );
}
