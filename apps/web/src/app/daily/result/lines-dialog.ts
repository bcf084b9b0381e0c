import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  signal,
  type Signal,
} from '@angular/core';
import { CopyButton, Icon } from '@battleship/ui';
import { Share2 } from '@battleship/ui/icons';
import { huntScreenText, shareText } from '@battleship/words';
import { hasShareSheet, sendToSheet } from '../../share/share-sheet';

export interface SharedLines {
  /** They grow if a figure arrives late. */
  readonly lines: Signal<string>;
  /** What is on the clipboard, if the browser allowed that. */
  readonly copied: string | null;
}

/** Shows the lines that Share has copied, or has failed to, with the other ways to take them. */
@Component({
  selector: 'bs-lines-dialog',
  imports: [CopyButton, Icon],
  template: `
    <h2 id="dialog-title">{{ t('shareTitle') }}</h2>
    <p role="status">{{ t(isCopied() ? 'shareCopied' : 'shareByHand') }}</p>
    <textarea
      #field
      class="input"
      rows="6"
      readonly
      [attr.aria-label]="t('shareLines')"
      [value]="shared.lines()"
      (focus)="field.select()"
    ></textarea>
    @if (hasFailed()) {
      <p class="problem" role="alert">{{ t('sheetFailed') }}</p>
    }
    <div class="dialog-actions">
      @if (hasSheet) {
        <button type="button" class="button" (click)="send()">
          <bs-icon [of]="icon" />{{ shareText('sendWith') }}
        </button>
      }
      <bs-copy-button [text]="shared.lines()" [primary]="!isCopied()" (failed)="field.select()" />
      <button type="button" class="button" (click)="dialog.close()">
        {{ shareText('close') }}
      </button>
    </div>
  `,
  styles: `
    textarea {
      min-height: 9.5em;
      padding-block: 10px;
      font-size: 0.9rem;
      line-height: 1.35;
      resize: none;
    }
  `,
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LinesDialog {
  protected readonly t = huntScreenText;
  protected readonly shareText = shareText;
  protected readonly icon = Share2;
  protected readonly dialog = inject(DialogRef);
  protected readonly shared = inject<SharedLines>(DIALOG_DATA);
  protected readonly isCopied = computed(() => this.shared.copied === this.shared.lines());
  protected readonly hasSheet = hasShareSheet();
  protected readonly hasFailed = signal(false);

  protected async send(): Promise<void> {
    this.hasFailed.set(!(await sendToSheet({ text: this.shared.lines() })));
  }
}
