import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import type { Player, ReportReason } from '@battleship/contracts';
import { randomId } from '@battleship/engine';
import { FocusOnArrival, FormTask, submitted, TaskStatus } from '@battleship/ui';
import { Account } from '../account/account';
import { Segmented, type Options } from '../controls/segmented';
import { secureRandom } from '../secure-random';

export interface Suspect {
  readonly player: Player;
  readonly matchId?: string;
}

@Component({
  selector: 'bs-report-dialog',
  imports: [FocusOnArrival, Segmented, TaskStatus],
  template: `
    @if (isSent()) {
      <div class="dialog">
        <h2 id="dialog-title" tabindex="-1" bsFocusOnArrival>Report sent</h2>
        <p>Thank you. The player is not told who made it.</p>
        <div class="dialog-actions">
          <button type="button" class="button primary" (click)="dialog.close()">Close</button>
        </div>
      </div>
    } @else {
      <form class="dialog" (submit)="send($event)">
        <h2 id="dialog-title">
          Report <bdi>{{ suspect.player.name }}</bdi>
        </h2>
        <bs-segmented label="Reason" [options]="reasons" [(value)]="reason" />
        <label class="field">
          What happened?
          <textarea name="note" rows="4" maxlength="1000"></textarea>
        </label>
        <bs-task-status [of]="sending" />
        <div class="dialog-actions">
          <button type="button" class="button" (click)="dialog.close()">Cancel</button>
          <button type="submit" class="button primary" [attr.aria-busy]="sending.busy()">
            Send report
          </button>
        </div>
      </form>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReportDialog {
  private readonly account = inject(Account);
  protected readonly dialog = inject(DialogRef);
  protected readonly suspect = inject<Suspect>(DIALOG_DATA);
  protected readonly reasons: Options<ReportReason | null> = [
    ['cheating', 'Cheating'],
    ['stalling', 'Stalling'],
    ['name', 'Their name'],
    ['other', 'Other'],
  ];
  protected readonly reason = signal<ReportReason | null>(null);
  protected readonly sending = new FormTask();
  protected readonly isSent = signal(false);
  /** So that sending it again, after a reply was lost, makes no second report. */
  private readonly requestId = randomId(secureRandom);

  protected async send(event: Event): Promise<void> {
    const note = submitted(event)('note');
    const reason = this.reason();
    if (!reason) {
      this.sending.problem.set('Choose a reason.');
      return;
    }
    const report = {
      playerId: this.suspect.player.id,
      matchId: this.suspect.matchId,
      reason,
      note,
      requestId: this.requestId,
    };
    if (await this.sending.run(() => this.account.asPlayer((http) => http.report(report))))
      this.isSent.set(true);
  }
}
