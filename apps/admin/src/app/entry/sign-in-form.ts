import { ChangeDetectionStrategy, Component, inject, input, output, signal } from '@angular/core';
import type { SignedIn, SignedUp } from '@battleship/contracts';
import {
  CodeTask,
  CredentialFields,
  fetched,
  GuestMatchesField,
  OneTimeCodeField,
  submitted,
  TaskStatus,
} from '@battleship/ui';
import { adminText } from '@battleship/words/admin/shell';
import { Staff } from './staff';

@Component({
  selector: 'bs-sign-in-form',
  imports: [CredentialFields, GuestMatchesField, OneTimeCodeField, TaskStatus],
  template: `
    @let isNew = offersSignUp() && !hasAccount();
    <form class="stack" (submit)="submit($event, isNew)">
      <bs-credential-fields
        [task]="isNew ? 'sign-up' : 'sign-in'"
        [membersOnly]="health.value()?.membersOnly ?? false"
      />
      @if (!isNew && staff.self()?.guest) {
        <bs-guest-matches-field [(bring)]="bringMatches" />
      }
      @if (!isNew && task.timesAsked() > 0) {
        <bs-one-time-code-field [task]="task" />
      }
      <bs-task-status [of]="task" />
      <div class="toolbar">
        <button type="submit" class="button primary" [attr.aria-busy]="task.busy()">
          {{ isNew ? t('signUp') : t('signIn') }}
        </button>
        @if (offersSignUp()) {
          <button type="button" class="link" (click)="hasAccount.set(isNew)">
            {{ isNew ? t('iHaveAccount') : t('iNeedAccount') }}
          </button>
        }
      </div>
    </form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SignInForm {
  readonly offersSignUp = input(false);
  /** The recovery code of a new account. */
  readonly signedUp = output<string>();

  protected readonly t = adminText;
  protected readonly staff = inject(Staff);
  protected readonly health = fetched(
    () => this.offersSignUp() || undefined,
    () => this.staff.api.health(),
  );
  protected readonly task = new CodeTask();
  protected readonly hasAccount = signal(false);
  protected readonly bringMatches = signal(true);

  protected async submit(event: Event, isNew: boolean): Promise<void> {
    const field = submitted(event);
    const credentials = { name: field('name'), password: field('password') };
    const { api } = this.staff;
    const entered = await this.task.run<SignedIn | SignedUp>(() =>
      isNew
        ? api.signUp({ ...credentials, membersCode: field('members-code') })
        : api.signIn({
            ...credentials,
            bringMatches: this.bringMatches(),
            oneTimeCode: field('one-time-code'),
          }),
    );
    if (!entered) return;
    if ('recoveryCode' in entered) this.signedUp.emit(entered.recoveryCode);
    await this.staff.refresh();
  }
}
