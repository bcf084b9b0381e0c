import { ChangeDetectionStrategy, Component, model } from '@angular/core';
import { formText } from '@battleship/words';

/** What a guest is asked wherever they sign in to an account. */
@Component({
  selector: 'bs-guest-matches-field',
  template: `
    <fieldset>
      <legend>{{ t('bringMatches') }}</legend>
      <label>
        <input type="radio" name="bring" [checked]="bring()" (change)="bring.set(true)" />
        {{ t('bringThem') }}
      </label>
      <label>
        <input type="radio" name="bring" [checked]="!bring()" (change)="bring.set(false)" />
        {{ t('leaveThemBehind') }}
      </label>
    </fieldset>
    @if (!bring()) {
      <p class="problem" role="alert">
        {{ t('leaveConsequence') }}
      </p>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    fieldset {
      display: flex;
      flex-wrap: wrap;
      gap: 0 20px;
      min-width: 0;
      margin: 0;
      padding: 0;
      border: 0;
    }
    legend {
      padding: 0;
      font-weight: 550;
    }
    label {
      display: flex;
      align-items: center;
      gap: 8px;
      min-height: 44px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuestMatchesField {
  readonly bring = model.required<boolean>();

  protected readonly t = formText;
}
