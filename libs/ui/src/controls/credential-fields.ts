import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** The fields `name`, `password` and `members-code` of a form. Its content goes after the name. */
@Component({
  selector: 'bs-credential-fields',
  template: `
    <label class="field">
      Name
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
      {{ task() === 'recover' ? 'New password' : 'Password' }}
      <input
        name="password"
        type="password"
        [autocomplete]="task() === 'sign-in' ? 'current-password' : 'new-password'"
        required
      />
      @if (task() !== 'sign-in') {
        <small>At least 8 characters.</small>
      }
    </label>
    @if (membersOnly() && task() === 'sign-up') {
      <label class="field">
        Members’ code
        <input
          name="members-code"
          autocomplete="off"
          autocapitalize="none"
          spellcheck="false"
          required
        />
        <small>Whoever runs this server has it.</small>
      </label>
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CredentialFields {
  readonly task = input.required<AccountTask>();
  readonly membersOnly = input.required<boolean>();
}

export type AccountTask = 'sign-up' | 'sign-in' | 'recover';
