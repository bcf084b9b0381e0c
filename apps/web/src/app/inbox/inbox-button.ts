import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Bell, Icon } from '@battleship/ui/first-screen';
import { siteText } from '@battleship/words';
import { Inbox } from './inbox';

/** The way to the inbox, with how many of its items are new. */
@Component({
  selector: 'bs-inbox-button',
  imports: [Icon, RouterLink],
  template: `
    <a class="button plain" routerLink="/inbox" [title]="label()" [attr.aria-label]="label()">
      <bs-icon [of]="bell" />
      @if (count() > 0) {
        <span class="tag accent figures" data-testid="unseen">{{ count() }}</span>
      }
    </a>
  `,
  styles: `
    a {
      position: relative;
      display: flex;
    }
    span {
      position: absolute;
      top: 2px;
      right: 0;
      padding: 0 4px;
      min-width: 18px;
      line-height: 16px;
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class InboxButton {
  private readonly unseen = inject(Inbox).unseen;
  protected readonly bell = Bell;
  protected readonly count = computed(() => this.unseen().length);
  protected readonly label = computed(() => siteText('inbox', { count: this.count() }));
}
