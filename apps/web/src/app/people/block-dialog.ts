import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { Player } from '@battleship/contracts';
import { Face, FormTask, RichTag, RichText, TaskStatus } from '@battleship/ui';
import { peopleText, playerName } from '@battleship/words';
import { Ties } from './ties';

@Component({
  selector: 'bs-block-dialog',
  imports: [Face, RichTag, RichText, TaskStatus],
  template: `
    <h2 id="dialog-title">
      <bs-face [of]="{ player }" />
      <span [bsRich]="t.rich('blockPlayer', { name: playerName(player.name) })"
        ><bdi *bsTag="'bdi'; let name">{{ name }}</bdi></span
      >
    </h2>
    <p>{{ t('aboutBlocking') }}</p>
    <p class="quiet">{{ t('matchGoesOn') }}</p>
    <bs-task-status [of]="task" />
    <div class="dialog-actions">
      <button type="button" class="button" (click)="dialog.close()">{{ t('cancel') }}</button>
      <button type="button" class="button danger" [attr.aria-busy]="task.busy()" (click)="block()">
        {{ t('block') }}
      </button>
    </div>
  `,
  styles: `
    h2 {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      gap: 10px;
      font-size: 1.3rem;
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
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BlockDialog {
  private readonly ties = inject(Ties);
  protected readonly t = peopleText;
  protected readonly playerName = playerName;
  protected readonly player = inject<Player>(DIALOG_DATA);
  protected readonly dialog = inject(DialogRef);
  protected readonly task = new FormTask();

  protected async block(): Promise<void> {
    if (await this.task.run(() => this.ties.block(this.player.id))) this.dialog.close();
  }
}
