import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import type { ClassSlips } from '@battleship/contracts';
import { FocusOnArrival } from '@battleship/ui';
import { chooseLanguage } from '@battleship/words';
import { classText } from '@battleship/words/admin/class';

const ONLY_THIS_MACHINE = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])([:/]|$)/;

@Component({
  selector: 'bs-slip-sheet',
  imports: [FocusOnArrival],
  template: `
    <section class="panel">
      <h2 tabindex="-1" bsFocusOnArrival>{{ t('made', { count: of().slips.length }) }}</h2>
      <p class="quiet">{{ t('printNow') }}</p>
      @if (isOnlyHere()) {
        <p class="problem">{{ t('onlyHere') }}</p>
      }
      <div class="toolbar">
        <select
          #language
          class="input"
          [attr.aria-label]="t('language')"
          (change)="code.set(language.value)"
        >
          @for (each of of().words; track each.code) {
            <option [value]="each.code" [lang]="each.code" [selected]="each.code === code()">
              {{ each.language }}
            </option>
          }
        </select>
        <button type="button" class="button primary" (click)="print()">{{ t('print') }}</button>
        <button type="button" class="button" (click)="finished.emit()">{{ t('finish') }}</button>
      </div>
    </section>
    @if (words(); as words) {
      <ul class="printed" [attr.aria-label]="t('slips')">
        @for (slip of of().slips; track slip.id) {
          <li [lang]="words.code">
            <dl>
              <dt>{{ words.goTo }}</dt>
              <dd translate="no">{{ of().address }}</dd>
              <dt>{{ words.name }}</dt>
              <dd class="name" translate="no">
                <bdi>{{ slip.name }}</bdi>
              </dd>
              <dt>{{ words.password }}</dt>
              <dd translate="no">
                <code>{{ slip.password }}</code>
              </dd>
            </dl>
            <p>{{ words.note }}</p>
          </li>
        }
      </ul>
    }
  `,
  styleUrl: './slip-sheet.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SlipSheet {
  readonly of = input.required<ClassSlips>();
  readonly finished = output();

  protected readonly t = classText;
  protected readonly code = linkedSignal(() =>
    chooseLanguage(
      navigator.languages,
      this.of().words.map(({ code }) => code),
    ),
  );
  protected readonly words = computed(() =>
    this.of().words.find(({ code }) => code === this.code()),
  );
  protected readonly isOnlyHere = computed(() => ONLY_THIS_MACHINE.test(this.of().address));

  protected print(): void {
    print();
  }
}
