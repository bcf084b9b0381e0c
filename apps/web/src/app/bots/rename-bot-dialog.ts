import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { Player } from '@battleship/contracts';
import { FormTask, isolated, submitted, TaskStatus } from '@battleship/ui';
import { botsText } from '@battleship/words';
import { Account } from '../account/account';

@Component({
  selector: 'bs-rename-bot-dialog',
  imports: [TaskStatus],
  template: `
    <h2 id="dialog-title">{{ title() }}</h2>
    <form (submit)="rename($event)">
      <label class="field">
        {{ t('newName') }}
        <input name="name" autocomplete="off" spellcheck="false" required [value]="bot.name" />
      </label>
      <bs-task-status [of]="task" />
      <div class="dialog-actions">
        <button type="button" class="button" (click)="dialog.close()">{{ t('cancel') }}</button>
        <button type="submit" class="button primary" [attr.aria-busy]="task.busy()">
          {{ t('rename') }}
        </button>
      </div>
    </form>
  `,
  styles: 'form { display: contents; } h2 { overflow-wrap: anywhere; }',
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RenameBotDialog {
  private readonly http = inject(Account).http;
  protected readonly t = botsText;
  protected readonly bot = inject<Player>(DIALOG_DATA);
  protected readonly dialog = inject(DialogRef);
  protected readonly title = computed(() =>
    botsText('renameBot', { name: isolated(this.bot.name) }),
  );
  protected readonly task = new FormTask();

  protected async rename(event: Event): Promise<void> {
    const sent = { params: { id: this.bot.id }, body: { name: submitted(event)('name') } };
    if (await this.task.run(() => this.http.call('PATCH me/bots/:id', sent))) this.dialog.close();
  }
}
