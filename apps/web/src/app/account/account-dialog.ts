import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import type { SignedIn, SignedUp } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import {
  CodeTask,
  CredentialFields,
  FocusOnArrival,
  GuestMatchesField,
  OneTimeCodeField,
  RecoveryCode,
  submitted,
  TaskStatus,
  type AccountTask,
} from '@battleship/ui';
import { accountText } from '@battleship/words';
import { HostNote } from '../about/host-note';
import { Account } from './account';

@Component({
  selector: 'bs-account-dialog',
  imports: [
    CredentialFields,
    FocusOnArrival,
    GuestMatchesField,
    HostNote,
    OneTimeCodeField,
    RecoveryCode,
    TaskStatus,
  ],
  templateUrl: './account-dialog.html',
  styles: `
    .other-ways {
      display: flex;
      flex-wrap: wrap;
      gap: 4px 20px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AccountDialog {
  protected readonly t = accountText;
  protected readonly dialog = inject(DialogRef);
  protected readonly account = inject(Account);
  protected readonly isGuest = computed(() => this.account.player()?.guest ?? false);
  protected readonly bringMatches = signal(true);
  protected readonly title = computed(() => accountText(`task.${this.task()}`));
  protected readonly task = signal(inject<AccountTask>(DIALOG_DATA));
  protected readonly sending = new CodeTask();
  protected readonly recoveryCode = signal('');

  protected switchTo(task: AccountTask): void {
    this.task.set(task);
    this.sending.reset();
  }

  protected async submit(event: Event): Promise<void> {
    const field = submitted(event);
    if (this.sending.busy()) return;
    // The recovery code is shown only once, so a stray click or key must not close over it.
    this.dialog.disableClose = true;
    const entered = await this.sending.run(() => this.send(field));
    if (!entered) this.dialog.disableClose = false;
    else if ('recoveryCode' in entered) this.recoveryCode.set(entered.recoveryCode);
    else this.dialog.close();
  }

  private send(field: (name: string) => string): Promise<Result<SignedIn | SignedUp>> {
    const bringMatches = this.isGuest() && this.bringMatches();
    const credentials = { name: field('name'), password: field('password') };
    const oneTimeCode = field('one-time-code');
    switch (this.task()) {
      case 'sign-up':
        return this.account.http.signUp({ ...credentials, membersCode: field('members-code') });
      case 'sign-in':
        return this.account.http.signIn({ ...credentials, bringMatches, oneTimeCode });
      case 'recover':
        return this.account.http.recoverAccount({
          ...credentials,
          bringMatches,
          oneTimeCode,
          recoveryCode: field('code'),
        });
    }
  }
}
