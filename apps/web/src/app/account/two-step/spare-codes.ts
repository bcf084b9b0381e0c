import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { siteAddress } from '@battleship/client/base';
import { accept } from '@battleship/engine';
import { CopyButton, FocusOnArrival, FormTask } from '@battleship/ui';
import { twoStepText } from '@battleship/words';

/** They are shown once, so only their own button puts them away. */
@Component({
  selector: 'bs-spare-codes',
  imports: [CopyButton, FocusOnArrival],
  template: `
    <h2 tabindex="-1" bsFocusOnArrival>{{ t('yourSpareCodes') }}</h2>
    <p>{{ t('aboutSpareCodes') }}</p>
    <ul data-testid="spare-codes" translate="no">
      @for (code of codes(); track code) {
        <li>
          <code>{{ code }}</code>
        </li>
      }
    </ul>
    <div>
      <bs-copy-button [text]="lines()" />
      <button type="button" class="button" (click)="download($event)">{{ t('download') }}</button>
      <button type="button" class="button primary" (click)="saved.emit()">
        {{ t('iHaveSavedThem') }}
      </button>
    </div>
  `,
  styles: `
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr));
      gap: 4px 12px;
      margin: 0;
      padding: 10px 6px;
      border: 1px dashed var(--border-strong);
      border-radius: var(--radius);
      list-style: none;
      text-align: center;
    }
    code {
      font-size: 1.05rem;
    }
    div {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
    }
  `,
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpareCodeList {
  readonly codes = input.required<readonly string[]>();
  readonly owner = input.required<string>();
  readonly saved = output();

  protected readonly t = twoStepText;
  protected readonly lines = computed(() => this.codes().join('\n'));
  private readonly saving = new FormTask();

  protected download(click: Event): void {
    const heading = this.t('fileHeading', { name: this.owner(), site: siteAddress() });
    const content = new Blob([`${heading}\n\n${this.lines()}\n`], { type: 'text/plain' });
    const file = { name: 'battleship-spare-codes.txt', content };
    void this.saving.download(click, () => Promise.resolve(accept(file)));
  }
}
