import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import type { Player, ReportReason } from '@battleship/contracts';
import { randomId } from '@battleship/engine';
import {
  Face,
  FocusOnArrival,
  FormTask,
  RichTag,
  RichText,
  submitted,
  TaskStatus,
} from '@battleship/ui';
import { playerName, playersText } from '@battleship/words';
import { Account } from '../account/account';
import { Segmented, type Options } from '../controls/segmented';
import { secureRandom } from '../secure-random';

export interface ReportSubject {
  readonly player: Player;
  readonly matchId?: string;
}

@Component({
  selector: 'bs-report-dialog',
  imports: [Face, FocusOnArrival, RichTag, RichText, Segmented, TaskStatus],
  template: `
    @if (isSent()) {
      <div class="dialog">
        <h2 id="dialog-title" tabindex="-1" bsFocusOnArrival>{{ t('reportSent') }}</h2>
        <p>{{ t('reportThanks') }}</p>
        <div class="dialog-actions">
          <button type="button" class="button primary" (click)="dialog.close()">
            {{ t('close') }}
          </button>
        </div>
      </div>
    } @else {
      <form class="dialog" (submit)="send($event)">
        <h2 id="dialog-title">
          <bs-face [of]="subject" />
          <span [bsRich]="t.rich('reportPlayer', { name: playerName(subject.player.name) })"
            ><bdi *bsTag="'bdi'; let name">{{ name }}</bdi></span
          >
        </h2>
        <div class="dialog-body">
          <bs-segmented [label]="t('reason')" [options]="reasons()" [(value)]="reason" />
          <label class="field">
            {{ t('whatHappened') }}
            <textarea name="note" rows="3" maxlength="1000"></textarea>
          </label>
        </div>
        <div class="foot">
          <bs-task-status [of]="sending" />
          <div class="dialog-actions">
            <button type="button" class="button" (click)="dialog.close()">{{ t('cancel') }}</button>
            <button type="submit" class="button primary" [attr.aria-busy]="sending.busy()">
              {{ t('sendReport') }}
            </button>
          </div>
        </div>
      </form>
    }
  `,
  styles: `
    form h2 {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      gap: 10px;
      font-size: 1.3rem;
    }
    .foot {
      display: grid;
      gap: 8px;
    }
    bdi {
      display: inline-block;
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
      vertical-align: bottom;
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReportDialog {
  private readonly account = inject(Account);
  protected readonly t = playersText;
  protected readonly playerName = playerName;
  protected readonly dialog = inject(DialogRef);
  protected readonly subject = inject<ReportSubject>(DIALOG_DATA);
  protected readonly reasons = computed((): Options<ReportReason | null> => [
    ['cheating', playersText('reason.cheating')],
    ['stalling', playersText('reason.stalling')],
    ['name', playersText('reason.name')],
    ['other', playersText('reason.other')],
  ]);
  protected readonly reason = signal<ReportReason | null>(null);
  protected readonly sending = new FormTask();
  protected readonly isSent = signal(false);
  /** So that sending it again, after a reply was lost, makes no second report. */
  private readonly requestId = randomId(secureRandom);

  protected async send(event: Event): Promise<void> {
    const note = submitted(event)('note');
    const reason = this.reason();
    if (!reason) {
      this.sending.problem.set(playersText('chooseReason'));
      return;
    }
    const report = {
      playerId: this.subject.player.id,
      matchId: this.subject.matchId,
      reason,
      note,
      requestId: this.requestId,
    };
    if (await this.sending.run(() => this.account.asPlayer((http) => http.report(report))))
      this.isSent.set(true);
  }
}
