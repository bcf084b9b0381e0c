import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  untracked,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { TournamentChanges } from '@battleship/contracts';
import { FormTask } from '@battleship/ui';
import { hostingText } from '@battleship/words';
import { Account } from '../../account/account';
import { PageFrame } from '../../controls/page-frame';
import { followOverview } from '../follow-overview';
import { SetupDraft } from './setup-draft';
import { SetupForm } from './setup-form';

/** The hosting form again, for a tournament that has yet to start. */
@Component({
  selector: 'bs-tournament-settings-page',
  imports: [PageFrame, RouterLink, SetupForm],
  template: `
    <bs-page [heading]="t('title.change')" [awaitsServer]="!overview.value()">
      @if (draft(); as draft) {
        <bs-setup-form [draft]="draft" [action]="t('save')" [task]="task" (sent)="save($event)">
          <a class="button" [routerLink]="['/tournaments', id()]" [replaceUrl]="true">{{
            t('cancel')
          }}</a>
        </bs-setup-form>
      } @else if (overview.value()) {
        <p class="panel" role="status">{{ t('notYours') }}</p>
        <a class="button primary" [routerLink]="['/tournaments', id()]">{{ t('back') }}</a>
      } @else {
        <p class="quiet" role="status">{{ overview.problem() || t('opening') }}</p>
      }
    </bs-page>
  `,
  styles: ':host { --page-width: 48rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentSettingsPage {
  readonly id = input.required<string>();

  private readonly http = inject(Account).http;
  private readonly router = inject(Router);
  protected readonly t = hostingText;
  protected readonly task = new FormTask();
  protected readonly overview = followOverview(this.id);
  private readonly mayChange = computed(() => {
    const { isHost, phase } = this.overview.value() ?? {};
    return isHost && phase === 'lobby';
  });
  /** Made once, so that a player who joins meanwhile does not undo the host's edits. */
  protected readonly draft = computed(() =>
    this.mayChange() ? new SetupDraft(untracked(this.overview.value) ?? {}) : null,
  );

  protected async save(body: TournamentChanges): Promise<void> {
    const params = { id: this.id() };
    await this.task.run(async () => {
      const reply = await this.http.call('PATCH tournaments/:id', { params, body });
      if (reply.ok) await this.router.navigate(['/tournaments', params.id], { replaceUrl: true });
      return reply;
    });
  }
}
