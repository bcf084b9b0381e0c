import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Router } from '@angular/router';
import type { NewTournament } from '@battleship/contracts';
import { FormTask } from '@battleship/ui';
import { hostingText } from '@battleship/words';
import { Account } from '../../account/account';
import { PageFrame } from '../../controls/page-frame';
import { Dialogs } from '../../dialogs/dialogs';
import { OwnTournaments } from '../own-tournaments';
import { SetupDraft } from './setup-draft';
import { SetupForm } from './setup-form';

@Component({
  selector: 'bs-new-tournament-page',
  imports: [PageFrame, SetupForm],
  template: `
    <bs-page [heading]="t('title')" [awaitsServer]="account.player() === undefined">
      @if (account.ban()) {
        <p class="panel problem" role="alert">{{ account.ban() }}</p>
      } @else if (draft(); as draft) {
        <bs-setup-form
          [draft]="draft"
          [action]="t('create')"
          [task]="task"
          (sent)="create($event)"
        />
      } @else if (account.player() === undefined) {
        <p class="quiet overdue" role="status">{{ t('opening') }}</p>
      } @else {
        <div class="panel">
          <p>{{ t('needsAccount') }}</p>
          <div class="ways">
            <button type="button" class="button primary" (click)="dialogs.account('sign-up')">
              {{ t('signUp') }}
            </button>
            <button type="button" class="button" (click)="dialogs.account('sign-in')">
              {{ t('signIn') }}
            </button>
          </div>
        </div>
      }
    </bs-page>
  `,
  styles: ':host { --page-width: 48rem; } .ways { display: flex; flex-wrap: wrap; gap: 8px; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewTournamentPage {
  private readonly router = inject(Router);
  private readonly own = inject(OwnTournaments);
  protected readonly t = hostingText;
  protected readonly account = inject(Account);
  protected readonly dialogs = inject(Dialogs);
  protected readonly task = new FormTask();
  private readonly hostName = computed(() => {
    const player = this.account.player();
    return player?.guest === false ? player.name : null;
  });
  protected readonly draft = computed(() => {
    const name = this.hostName();
    return name === null ? null : new SetupDraft({ name: hostingText('usualName', { name }) });
  });

  constructor() {
    this.account.identify();
  }

  protected async create(request: NewTournament): Promise<void> {
    const created = await this.task.run(() => this.account.http.createTournament(request));
    if (!created) return;
    this.own.reload();
    await this.router.navigate(['/tournaments', created.id], { replaceUrl: true });
  }
}
