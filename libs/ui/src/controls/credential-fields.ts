import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { formText } from '@battleship/words';

/** The fields `name`, `password` and `members-code` of a form. Its content goes after the name. */
@Component({
  selector: 'bs-credential-fields',
  template: `
    <label class="field">
      {{ t('name') }}
      <input
        name="name"
        autocomplete="username"
        autocapitalize="none"
        spellcheck="false"
        required
      />
    </label>
    <ng-content />
    <label class="field">
      {{ task() === 'recover' ? t('newPassword') : t('password') }}
      <input
        name="password"
        type="password"
        [autocomplete]="task() === 'sign-in' ? 'current-password' : 'new-password'"
        required
      />
      @if (task() !== 'sign-in') {
        <small>{{ t('passwordHint') }}</small>
      }
    </label>
    @if (membersOnly() && task() === 'sign-up') {
      <label class="field">
        {{ t('membersCode') }}
        <input
          name="members-code"
          autocomplete="off"
          autocapitalize="none"
          spellcheck="false"
          required
        />
        <small>{{ t('membersCodeHint') }}</small>
      </label>
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CredentialFields {
  readonly task = input.required<AccountTask>();
  readonly membersOnly = input.required<boolean>();

  protected readonly t = formText;
}

export type AccountTask = 'sign-up' | 'sign-in' | 'recover';
