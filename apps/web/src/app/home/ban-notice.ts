import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { aboutText, homeText } from '@battleship/words';
import { Account } from '../account/account';
import { Site } from '../site/site';

/** Why, and until when, the player is banned. That is a state and no news, so it is not in the inbox. */
@Component({
  selector: 'bs-ban-notice',
  imports: [RouterLink],
  template: `
    @if (account.ban()) {
      <div class="panel">
        <p class="problem" role="alert" data-testid="ban">{{ account.ban() }}</p>
        @if (site.details()?.contact) {
          <a routerLink="/about">{{ aboutText('contactHost') }}</a>
        }
        <button type="button" class="button" (click)="account.signOut()">{{ t('signOut') }}</button>
      </div>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    .panel {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      padding: 10px 14px;
      overflow-wrap: anywhere;
      text-align: left;
    }
    a {
      grid-row: 2;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BanNotice {
  protected readonly t = homeText;
  protected readonly aboutText = aboutText;
  protected readonly account = inject(Account);
  protected readonly site = inject(Site);
}
