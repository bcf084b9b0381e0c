import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { appText, homeText } from '@battleship/words';
import { Inbox } from '../inbox/inbox';
import { InboxList } from '../inbox/inbox-list';
import { hasWords } from '../language/shown';
import { RowBudget } from './row-budget';

/** The first few items that wait for an answer, or have not been seen. */
@Component({
  selector: 'bs-inbox-digest',
  imports: [InboxList, RouterLink],
  template: `
    @if (items().length > 0) {
      <section aria-labelledby="inbox-digest">
        <div class="line">
          <h2 id="inbox-digest">{{ t('inbox') }}</h2>
          @if (pending().length > items().length) {
            <a class="link" routerLink="/inbox">{{ t('seeAll', { count: pending().length }) }}</a>
          }
        </div>
        @defer (when hasWords(); prefetch on immediate) {
          <bs-inbox-list [items]="items()" place="home" />
        } @placeholder {
          <div [style.height.rem]="items().length * 5"></div>
        } @error {
          <p class="quiet">{{ appText('dialogsFailed') }}</p>
        }
      </section>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    section {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 8px;
    }
    .line {
      display: flex;
      align-items: center;
      justify-content: space-between;
    }
    .link {
      align-content: center;
    }
    h2 {
      font-size: 1.25rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class InboxDigest {
  protected readonly t = homeText;
  protected readonly hasWords = hasWords;
  protected readonly appText = appText;
  protected readonly pending = inject(Inbox).pending;
  protected readonly items = inject(RowBudget).items;
}
