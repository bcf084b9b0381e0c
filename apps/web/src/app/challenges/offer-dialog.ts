import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { Challenge } from '@battleship/contracts';
import { RichText, RichTag } from '@battleship/ui';
import { challengeText } from '@battleship/words';
import { CaptainName } from '../captains/captain-name';
import { RulesSummary } from '../invite/rules-summary';
import { asCaptain } from './as-captain';

/** The whole terms of a challenge, for somebody who has seen only their name. */
@Component({
  selector: 'bs-offer-dialog',
  imports: [CaptainName, RichText, RulesSummary, RichTag],
  template: `
    <h2 id="dialog-title" [bsRich]="t.rich('offerFrom')">
      <bs-captain-name *bsTag="'name'" [of]="sender" />
    </h2>
    <bs-rules-summary [of]="challenge.terms" />
    <div class="dialog-actions">
      <button type="button" class="button" (click)="dialog.close(false)">{{ t('cancel') }}</button>
      <button type="button" class="button primary" (click)="dialog.close(true)">
        {{ t('accept') }}
      </button>
    </div>
  `,
  styles: ':host { --dialog-width: 30rem; } bs-captain-name { vertical-align: bottom; }',
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OfferDialog {
  protected readonly t = challengeText;
  protected readonly dialog = inject<DialogRef<boolean>>(DialogRef);
  protected readonly challenge = inject<Challenge>(DIALOG_DATA);
  protected readonly sender = asCaptain(this.challenge.from);
}
