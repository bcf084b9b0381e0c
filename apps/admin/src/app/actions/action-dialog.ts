import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import {
  CopyField,
  FocusOnArrival,
  FormTask,
  PositionView,
  submitted,
  TaskStatus,
} from '@battleship/ui';
import { adminText } from '@battleship/words/admin/shell';
import type { FollowUp, Proposal } from './offer';

@Component({
  selector: 'bs-action-dialog',
  imports: [CopyField, FocusOnArrival, PositionView, TaskStatus],
  templateUrl: './action-dialog.html',
  styles: `
    .previews {
      --dialog-width: 62rem;
    }
    figure {
      margin: 0;
    }
    figcaption {
      font-weight: 600;
    }
    bs-position-view {
      height: 15.5rem;
    }
    @media (orientation: portrait) {
      bs-position-view {
        height: 24rem;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ActionDialog {
  protected readonly t = adminText;
  protected readonly proposal = inject<Proposal>(DIALOG_DATA);
  protected readonly dialog = inject(DialogRef);
  protected readonly task = new FormTask();
  protected readonly followUp = signal<FollowUp | null>(null);

  protected async submit(event: Event): Promise<void> {
    const field = submitted(event);
    const done = await this.task.run(() => this.proposal.run(field('reason'), field('value')));
    if (done === null) this.dialog.close();
    else this.followUp.set(done ?? null);
  }
}
