import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { exchangeInWords, type Exchange } from '@battleship/match-client';
import { battleText } from '@battleship/words';

@Component({
  selector: 'bs-battle-log-dialog',
  template: `
    <h2 id="dialog-title">{{ t('log.title') }}</h2>
    @if (newestFirst().length > 0) {
      <ol reversed tabindex="0" [attr.aria-label]="t('log.label')">
        @for (exchange of newestFirst(); track exchange.version) {
          <li>{{ inWords(exchange) }}</li>
        }
      </ol>
    } @else {
      <p class="quiet">{{ t('log.empty') }}</p>
    }
    <div class="dialog-actions">
      <button type="button" class="button primary" (click)="dialog.close()">
        {{ t('log.close') }}
      </button>
    </div>
  `,
  styles: `
    :host {
      --dialog-width: 32rem;
    }
    ol {
      max-height: 56dvh;
      margin: 0;
      padding-left: 2.6em;
      overflow-y: auto;
    }
    li {
      padding: 3px 0;
      font-size: 0.9rem;
    }
    li::marker {
      color: var(--text-quiet);
    }
  `,
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleLogDialog {
  protected readonly t = battleText;
  protected readonly inWords = exchangeInWords;
  protected readonly dialog = inject(DialogRef);
  private readonly exchanges = inject<() => readonly Exchange[]>(DIALOG_DATA);
  protected readonly newestFirst = computed(() => this.exchanges().toReversed());
}
