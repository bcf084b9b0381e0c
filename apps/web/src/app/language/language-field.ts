import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { settingsText } from '@battleship/words';
import { LanguageChoice } from './language-choice';
import { OFFERED } from './offered';

/** Chooses the language. Each is under its own name, for somebody who cannot read the present one. */
@Component({
  selector: 'bs-language-field',
  template: `
    <label>
      <span>{{ t('language') }}</span>
      <select #list class="input" data-testid="language" (change)="choose(list)">
        <option value="" [selected]="language.choice() === null">{{ t('browserLanguage') }}</option>
        @for (offer of offered; track offer.code) {
          <option
            [value]="offer.code"
            [lang]="offer.code"
            [selected]="language.choice() === offer.code"
          >
            {{ offer.name }}
          </option>
        }
      </select>
    </label>
    @if (language.hasFailed()) {
      <p class="problem" role="alert">{{ t('languageFailed') }}</p>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 6px;
    }
    label {
      display: flex;
      align-items: center;
      gap: 10px;
    }
    span {
      color: var(--text-quiet);
      font-weight: 550;
    }
    select {
      flex: 1;
      min-width: 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LanguageField {
  protected readonly t = settingsText;
  protected readonly language = inject(LanguageChoice);
  protected readonly offered = OFFERED;

  protected async choose(list: HTMLSelectElement): Promise<void> {
    await this.language.choose(list.value || null);
    // A download can fail before the page is redrawn, and no binding would then have changed.
    list.value = this.language.choice() ?? '';
  }
}
