import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { ActivatedRoute, RouterLink } from '@angular/router';
import type { SignedUp } from '@battleship/contracts';
import {
  CodeTask,
  GuestMatchesField,
  OneTimeCodeField,
  RecoveryCode,
  RichText,
  submitted,
  TaskStatus,
} from '@battleship/ui';
import { accountText } from '@battleship/words';
import { PageFrame } from '../controls/page-frame';
import { Account } from './account';

/** Where a password reset link from the staff leads. */
@Component({
  selector: 'bs-reset-page',
  imports: [
    GuestMatchesField,
    OneTimeCodeField,
    PageFrame,
    RecoveryCode,
    RichText,
    RouterLink,
    TaskStatus,
  ],
  template: `
    <bs-page [heading]="t('chooseNewPassword')">
      @if (done(); as account) {
        <div class="panel">
          <p role="status" [bsRich]="t.rich('resetDone', { name: account.player.name })"></p>
          <bs-recovery-code [code]="account.recoveryCode" />
          <a class="button" routerLink="/">{{ t('iHaveSavedIt') }}</a>
        </div>
      } @else {
        <form class="panel" (submit)="submit($event)">
          <label class="field">
            {{ t('newPassword') }}
            <input name="password" type="password" autocomplete="new-password" required />
            <small>{{ t('resetHint') }}</small>
          </label>
          @if (isGuest()) {
            <bs-guest-matches-field [(bring)]="bringMatches" />
          }
          @if (task.timesAsked() > 0) {
            <bs-one-time-code-field [task]="task" [required]="true" />
          }
          <bs-task-status [of]="task" />
          <button type="submit" class="button primary" [attr.aria-busy]="task.busy()">
            {{ t('setPassword') }}
          </button>
        </form>
      }
    </bs-page>
  `,
  styles: ':host { --page-width: 34rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResetPage {
  private readonly account = inject(Account);
  private readonly route = inject(ActivatedRoute);
  protected readonly t = accountText;
  protected readonly task = new CodeTask();
  protected readonly done = signal<SignedUp | undefined>(undefined);
  protected readonly isGuest = computed(() => this.account.player()?.guest ?? false);
  protected readonly bringMatches = signal(true);

  constructor() {
    this.account.identify();
  }

  protected async submit(event: Event): Promise<void> {
    const field = submitted(event);
    const reset = {
      token: this.route.snapshot.fragment ?? '',
      password: field('password'),
      oneTimeCode: field('one-time-code'),
      bringMatches: this.bringMatches(),
    };
    const done = await this.task.run(() => this.account.http.resetPassword(reset));
    if (done) this.done.set(done);
  }
}
