import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { InboxItem } from '@battleship/contracts';
import { FormTask, Icon, TaskStatus } from '@battleship/ui';
import { Bell } from '@battleship/ui/icons';
import { inboxText } from '@battleship/words';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { awaitsAnswer, Inbox } from './inbox';
import { InboxList } from './inbox-list';
import { seeWhenShown } from './see-when-shown';

/** All of the inbox: what waits for an answer, and then the news. */
@Component({
  selector: 'bs-inbox-page',
  imports: [Icon, InboxList, PageFrame, RouterLink, TaskStatus],
  template: `
    <bs-page [heading]="t('title')" [awaitsServer]="!inbox.items()?.length">
      @if (account.ban() || inbox.problem(); as problem) {
        <p class="problem" role="alert">{{ problem }}</p>
      } @else if (isEmpty()) {
        <div class="panel notice">
          <bs-icon class="quiet" [of]="bell" />
          <h2>{{ t('empty') }}</h2>
          <p class="quiet">{{ t('empty.detail') }}</p>
          <a class="button primary" routerLink="/play">{{ t('findRival') }}</a>
        </div>
      } @else if (!inbox.items()) {
        <p class="quiet overdue">{{ t('loading') }}</p>
      }
      @if (inbox.waiting().length > 0) {
        <section aria-labelledby="waiting">
          <h2 id="waiting">{{ t('waiting') }}</h2>
          <bs-inbox-list place="page" [items]="inbox.waiting()" [newIds]="newIds()" />
        </section>
      }
      @if (news().length > 0) {
        <section aria-labelledby="news">
          <div class="line">
            <h2 id="news">{{ t('news') }}</h2>
            <button type="button" class="link" (click)="clearAll()">{{ t('clearAll') }}</button>
          </div>
          <bs-task-status [of]="clearing" />
          <bs-inbox-list
            place="page"
            [items]="news()"
            [newIds]="newIds()"
            [above]="inbox.waiting().length"
          />
        </section>
      }
    </bs-page>
  `,
  styles: `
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
    h2 {
      font-size: 1.25rem;
    }
    .notice {
      gap: 10px;
    }
    .notice bs-icon {
      font-size: 2rem;
    }
    .notice p {
      max-width: 26rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class InboxPage {
  protected readonly account = inject(Account);
  protected readonly inbox = inject(Inbox);
  protected readonly t = inboxText;
  protected readonly bell = Bell;
  protected readonly clearing = new FormTask();

  protected readonly isEmpty = computed(
    () => this.account.player() === null || this.inbox.items()?.length === 0,
  );
  protected readonly news = computed(
    () => this.inbox.items()?.filter((item) => !awaitsAnswer(item)) ?? [],
  );
  /** Showing an item makes it seen, but it keeps its label for this visit. */
  protected readonly newIds = linkedSignal<readonly InboxItem[], ReadonlySet<string>>({
    source: this.inbox.unseen,
    computation: (unseen, before) =>
      new Set([...(before?.value ?? []), ...unseen.map(({ id }) => id)]),
  });

  constructor() {
    this.inbox.reload();
    seeWhenShown(this.inbox.unseen);
  }

  protected async clearAll(): Promise<void> {
    await this.clearing.run(() => this.inbox.mark(this.news(), 'clear'));
  }
}
