import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { Exchange } from './exchanges';

@Component({
  selector: 'bs-battle-log-dialog',
  template: `
    <h2 id="dialog-title">Battle log</h2>
    @if (newestFirst.length > 0) {
      <ol reversed tabindex="0" aria-label="Exchanges, newest first">
        @for (exchange of newestFirst; track exchange.version) {
          <li>{{ exchange.sentence }}</li>
        }
      </ol>
    } @else {
      <p class="quiet">Nothing yet. Each exchange of shots is written here.</p>
    }
    <div class="dialog-actions">
      <button type="button" class="button primary" (click)="dialog.close()">Close</button>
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
  protected readonly dialog = inject(DialogRef);
  protected readonly newestFirst = inject<readonly Exchange[]>(DIALOG_DATA).toReversed();
}
