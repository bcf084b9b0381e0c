import { ChangeDetectionStrategy, Component, computed, effect, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { fetched } from '@battleship/ui';
import { playersText } from '@battleship/words';
import { Account } from '../account/account';
import { HistoryRow } from './history-row';

/** One page of a player's finished matches or, if they have none, its content. */
@Component({
  selector: 'bs-match-history',
  imports: [HistoryRow, RouterLink],
  template: `
    @let known = shown();
    @if (known?.pages === 0) {
      <ng-content />
    } @else {
      <section class="panel">
        <h2 #heading tabindex="-1">{{ t('matches') }}</h2>
        @if (known) {
          <ul data-testid="history">
            @for (match of known.matches; track match.id) {
              <li><bs-history-row [of]="match" /></li>
            }
          </ul>
        } @else {
          <p class="quiet" role="status">{{ history.problem() || t('openingLog') }}</p>
        }
        @if (known && known.pages > 1) {
          <nav [attr.aria-label]="t('pagesOfMatches')">
            @if (page() > 1) {
              <a
                class="button"
                [routerLink]="[]"
                [queryParams]="{ page: page() - 1 }"
                (click)="heading.focus()"
                >{{ t('newer') }}</a
              >
            }
            <span class="quiet figures">{{ t('page', { page: page(), pages: known.pages }) }}</span>
            @if (page() < known.pages) {
              <a
                class="button"
                [routerLink]="[]"
                [queryParams]="{ page: page() + 1 }"
                (click)="heading.focus()"
                >{{ t('older') }}</a
              >
            }
          </nav>
        }
      </section>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }
    h2 {
      scroll-margin-top: 5rem;
    }
    ul {
      margin: -6px 0 -8px;
      padding: 0;
      list-style: none;
    }
    li + li {
      border-top: 1px solid var(--border);
    }
    nav {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 10px;
      margin-top: 8px;
      font-size: 0.9rem;
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchHistory {
  readonly playerId = input.required<string>();
  readonly page = input.required<number>();

  private readonly http = inject(Account).http;
  protected readonly t = playersText;
  protected readonly history = fetched(
    () => ({ id: this.playerId(), page: this.page() }),
    ({ id, page }) => this.http.history(id, page),
  );
  /** The last page, if the address asks for one beyond it. */
  private readonly pageInstead = computed(() => {
    const { page = 1, pages = 1 } = this.history.value() ?? {};
    const last = Math.max(1, pages);
    return page > last ? last : null;
  });
  protected readonly shown = computed(() =>
    this.pageInstead() ? undefined : this.history.value(),
  );

  constructor() {
    const router = inject(Router);
    effect(() => {
      const page = this.pageInstead();
      if (page) void router.navigate([], { queryParams: { page }, replaceUrl: true });
    });
  }
}
