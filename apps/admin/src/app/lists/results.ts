import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { Page } from '@battleship/contracts';
import type { Fetched } from '@battleship/ui';
import { adminText } from '@battleship/words/admin/shell';
import { ListQuery } from './list-query';

/** The frame round one page of a list: its table, or why there is none, and the way to the others. */
@Component({
  selector: 'bs-results',
  template: `
    @let page = of().value();
    @if (of().problem()) {
      <p class="problem" role="alert">{{ of().problem() }}</p>
    } @else if (!page) {
      <p class="quiet" role="status">{{ t('looking') }}</p>
    } @else if (page.total === 0) {
      <p class="quiet" role="status">{{ empty() ?? t('nothingFits') }}</p>
    } @else {
      <div class="scrolls-across" data-scrolls-sideways><ng-content /></div>
      <div class="toolbar">
        <p class="quiet figures" role="status">
          {{ t('totals', { total: page.total, page: page.page, pages: page.pages }) }}
        </p>
        @if (page.pages > 1) {
          <button
            type="button"
            class="button"
            [disabled]="page.page === 1"
            (click)="turn(page.page - 1)"
          >
            {{ t('previous') }}
          </button>
          <button
            type="button"
            class="button"
            [disabled]="page.page === page.pages"
            (click)="turn(page.page + 1)"
          >
            {{ t('next') }}
          </button>
        }
      </div>
    }
  `,
  styles: '.toolbar p { flex: 1; }',
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Results {
  readonly of = input.required<Fetched<Page<unknown>>>();
  readonly empty = input<string>();

  private readonly query = inject(ListQuery);

  protected turn(page: number): void {
    this.query.set({ page: String(page) });
    scrollTo(0, 0);
  }

  protected readonly t = adminText;
}
