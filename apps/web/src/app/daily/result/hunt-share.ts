import { Clipboard } from '@angular/cdk/clipboard';
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { Icon } from '@battleship/ui';
import { Share2 } from '@battleship/ui/icons';
import { shareText } from '@battleship/words';
import { Dialogs } from '../../dialogs/dialogs';
import { LinesDialog, type SharedLines } from './lines-dialog';

const COPY_SELECTOR = 'bs-copy-button button';

/** Copies a result's lines, and shows what it has copied. */
@Component({
  selector: 'bs-hunt-share',
  imports: [Icon],
  template: `
    <button type="button" class="button primary" (click)="share()">
      <bs-icon [of]="icon" />{{ t('share') }}
    </button>
  `,
  styles: `
    button {
      width: 100%;
      min-height: clamp(44px, 9dvh, 52px);
      font-size: 1.1em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HuntShare {
  readonly lines = input.required<string>();

  private readonly clipboard = inject(Clipboard);
  private readonly dialogs = inject(Dialogs);
  protected readonly t = shareText;
  protected readonly icon = Share2;

  /** The CDK copies by a selection, which works on plain http too. */
  protected share(): void {
    const copied = this.clipboard.copy(this.lines()) ? this.lines() : null;
    const shared: SharedLines = { lines: this.lines, copied };
    void this.dialogs.open(LinesDialog, shared, COPY_SELECTOR);
  }
}
