import { ChangeDetectionStrategy, Component, model } from '@angular/core';

/** What a guest is asked wherever they sign in to an account. */
@Component({
  selector: 'bs-guest-matches-field',
  template: `
    <fieldset>
      <legend>Bring along the matches you played as a guest?</legend>
      <label>
        <input type="radio" name="bring" [checked]="bring()" (change)="bring.set(true)" />
        Bring them
      </label>
      <label>
        <input type="radio" name="bring" [checked]="!bring()" (change)="bring.set(false)" />
        Leave them behind
      </label>
    </fieldset>
    @if (!bring()) {
      <p class="problem" role="alert">
        You will resign any that are unfinished, and cannot go back to them.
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
}
