import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  type ElementRef,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { formText } from '@battleship/words';
import type { CodeTask } from '../requests/code-task';

/**
 * The field `one-time-code` of a form. It takes the focus whenever the server asks for a code. Either
 * kind of code may be typed in it: the choice changes only the words, and a phone's keyboard.
 */
@Component({
  selector: 'bs-one-time-code-field',
  template: `
    <label class="field" for="one-time-code">
      {{ isSpare() ? t('spareCode') : t('appCode') }}
      <!-- A phone changes its keyboard only for another element. -->
      @for (spare of [isSpare()]; track spare) {
        <input
          #field
          id="one-time-code"
          name="one-time-code"
          autocomplete="one-time-code"
          autocapitalize="characters"
          spellcheck="false"
          [attr.inputmode]="spare ? 'text' : 'numeric'"
          [required]="required()"
        />
      }
      <small>{{ isSpare() ? t('spareCodeHint') : t('appCodeHint') }}</small>
    </label>
    @if (offersSpare()) {
      <button type="button" class="link" (click)="switchKind()">
        {{ isSpare() ? t('useApp') : t('useSpareCode') }}
      </button>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 4px;
    }
    input {
      letter-spacing: 0.08em;
    }
    .link {
      justify-self: start;
      text-align: start;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OneTimeCodeField {
  readonly task = input.required<CodeTask>();
  /** Not where the name can still be changed, to that of an account which needs no code. */
  readonly required = input(false);
  readonly offersSpare = input(true);

  protected readonly t = formText;
  protected readonly isSpare = signal(false);
  private readonly hasSwitched = signal(false);
  private readonly field = viewChild<ElementRef<HTMLInputElement>>('field');

  constructor() {
    afterRenderEffect(() => {
      const field = this.field()?.nativeElement;
      if (this.task().timesAsked() === 0 && !this.hasSwitched()) return;
      field?.focus();
      field?.select();
    });
  }

  protected switchKind(): void {
    this.isSpare.update((isSpare) => !isSpare);
    this.hasSwitched.set(true);
  }
}
