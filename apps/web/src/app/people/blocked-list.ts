import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { Player } from '@battleship/contracts';
import { FormTask, TaskStatus } from '@battleship/ui';
import { peopleText, playerName } from '@battleship/words';
import { PersonRow } from './person-row';
import { Ties } from './ties';

@Component({
  selector: 'bs-blocked-list',
  imports: [PersonRow, TaskStatus],
  template: `
    <h2>{{ t('youBlock') }}</h2>
    <ul class="rows" data-testid="blocked">
      @for (player of of(); track player.id) {
        <li [bsPerson]="player">
          <button
            type="button"
            class="button"
            [attr.aria-label]="t('unblockPlayer', { name: playerName(player.name) })"
            (click)="unblock(player)"
          >
            {{ t('unblock') }}
          </button>
        </li>
      }
    </ul>
    <bs-task-status [of]="task" />
  `,
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BlockedList {
  readonly of = input.required<readonly Player[]>();

  private readonly ties = inject(Ties);
  protected readonly t = peopleText;
  protected readonly playerName = playerName;
  protected readonly task = new FormTask();

  protected unblock({ id }: Player): void {
    void this.task.run(() => this.ties.unblock(id));
  }
}
