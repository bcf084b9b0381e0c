import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { siteAddress } from '@battleship/client/base';
import { CopyField } from '@battleship/ui';
import { puzzleText } from '@battleship/words';
import type { Dialogs } from '../../dialogs/dialogs';
import { hasShareSheet, sendToSheet } from '../../share/share-sheet';
import { sharedLink } from '../../share/shared-link';
import type { KeptPuzzle } from '../kept/kept-puzzle';
import { kindInWords, timeInWords } from '../puzzle-words';

const COPY_SELECTOR = 'bs-copy-button button';

/** A puzzle's link, for a device whose share sheet is missing or has failed. */
@Component({
  selector: 'bs-puzzle-link-dialog',
  imports: [CopyField],
  template: `
    <h2 id="dialog-title">{{ t('share.title') }}</h2>
    <p>{{ t('share.about') }}</p>
    <bs-copy-field [label]="t('share.link')" [text]="link" />
    <div class="dialog-actions">
      <button type="button" class="button" (click)="dialog.close()">{{ t('close') }}</button>
    </div>
  `,
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleLinkDialog {
  protected readonly t = puzzleText;
  protected readonly dialog = inject(DialogRef);
  protected readonly link = inject<string>(DIALOG_DATA);
}

export async function sharePuzzle(kept: KeptPuzzle, dialogs: Dialogs): Promise<void> {
  const [url, kind] = [sharedLink(`${siteAddress()}/solitaire/p/${kept.code}`), kindInWords(kept)];
  // The time of a second solve is nothing to boast of.
  const isFirstSolve = kept.ending !== null && kept.ms === kept.solvedInMs;
  const text = isFirstSolve
    ? puzzleText('share.solved', { kind, time: timeInWords(kept.ms), hints: kept.hints })
    : puzzleText('share.invite', { kind });
  if (hasShareSheet() && (await sendToSheet({ text, url }))) return;
  await dialogs.open(PuzzleLinkDialog, url, COPY_SELECTOR);
}
