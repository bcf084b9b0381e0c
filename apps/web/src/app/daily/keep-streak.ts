import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RichTag, RichText } from '@battleship/ui';
import { dailyPageText } from '@battleship/words';
import { Account } from '../account/account';
import { Dialogs } from '../dialogs/dialogs';

/** Tells a guest that signing up keeps their streak. Anybody else is shown nothing. */
@Component({
  selector: 'bs-keep-streak',
  imports: [RichTag, RichText],
  template: `
    @if (account.player()?.guest) {
      <p data-testid="keep-streak" [bsRich]="t.rich('keepStreak')">
        <button *bsTag="'link'; let text" type="button" class="link" (click)="signUp()">
          {{ text }}
        </button>
      </p>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    p {
      font-size: 0.875rem;
      line-height: 1.3;
    }
    button {
      min-height: 24px;
      font-weight: 650;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeepStreak {
  private readonly dialogs = inject(Dialogs);
  protected readonly account = inject(Account);
  protected readonly t = dailyPageText;

  protected signUp(): void {
    void this.account.enterBy(() => this.dialogs.account('sign-up'));
  }
}
