import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Icon } from '@battleship/ui';
import { ArrowDown, ArrowUp, ArrowUpDown } from '@battleship/ui/icons';
import { ListQuery } from './list-query';

/** A column's heading that orders the list by it. Outside a page with a query, it is only a heading. */
@Component({
  selector: 'th[bsSort]',
  imports: [Icon],
  template: `
    <button type="button" [disabled]="!query" (click)="sort()">
      <ng-content />
      @if (query) {
        <bs-icon [of]="icons[order() ?? 'none']" />
      }
    </button>
  `,
  styles: `
    button {
      display: inline-flex;
      align-items: center;
      gap: 4px;
      min-height: 24px;
      padding: 0;
      border: 0;
      background: none;
      color: inherit;
      font: inherit;
    }
    button:enabled {
      cursor: pointer;
    }
  `,
  host: { scope: 'col', '[attr.aria-sort]': 'ariaSort()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SortHeading {
  /** Empty for the column by which the server orders the list unless told otherwise. */
  readonly bsSort = input.required<string>();
  readonly usual = input<'asc' | 'desc'>('desc');

  protected readonly query = inject(ListQuery, { optional: true });
  protected readonly icons = { asc: ArrowUp, desc: ArrowDown, none: ArrowUpDown };
  protected readonly order = computed(() => {
    const { sort = '', order } = this.query?.current() ?? {};
    if (sort !== this.bsSort()) return null;
    return order === 'asc' || order === 'desc' ? order : this.usual();
  });
  protected readonly ariaSort = computed(() => this.order() && `${this.order() ?? ''}ending`);

  protected sort(): void {
    const turned = this.order() === 'asc' ? 'desc' : 'asc';
    this.query?.set({ sort: this.bsSort(), order: this.order() ? turned : '' });
  }
}
