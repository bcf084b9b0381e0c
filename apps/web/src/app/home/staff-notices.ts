import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { fetched, FormTask, isolated, RichText, TaskStatus } from '@battleship/ui/first-screen';
import { listOf } from '@battleship/words';
import { homeText } from '@battleship/words/home';
import { Account } from '../account/account';

/** What the staff have to tell a player: that they are banned or renamed, or that their reports were handled. */
@Component({
  selector: 'bs-staff-notices',
  imports: [RichText, TaskStatus],
  template: `
    @if (account.ban()) {
      <div class="panel">
        <p class="problem" role="alert" data-testid="ban">{{ account.ban() }}</p>
        <button type="button" class="button" (click)="account.signOut()">{{ t('signOut') }}</button>
      </div>
    }
    @if (account.renamedFrom() && account.player(); as player) {
      <div class="panel">
        <p
          role="status"
          data-testid="renamed"
          [bsRich]="
            t.rich(player.guest ? 'guestRenamed' : 'accountRenamed', {
              before: account.renamedFrom() ?? '',
              name: player.name,
            })
          "
        ></p>
        <button type="button" class="button" (click)="acceptName(player.name)">
          {{ t('ok') }}
        </button>
      </div>
    }
    @if (handled()) {
      <div class="panel">
        <p role="status">{{ t('reportHandled', { names: handled() }) }}</p>
        <button type="button" class="button" (click)="dismiss()">{{ t('ok') }}</button>
      </div>
    }
    <bs-task-status [of]="task" />
  `,
  styles: `
    :host {
      display: contents;
    }
    .panel {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      padding: 10px 14px;
      overflow-wrap: anywhere;
      text-align: left;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StaffNotices {
  protected readonly t = homeText;
  protected readonly account = inject(Account);
  private readonly reports = fetched(
    () => this.account.player()?.id,
    () => this.account.http.myReports(),
  );
  private readonly news = computed(
    () => this.reports.value()?.reports.filter(({ isNews }) => isNews) ?? [],
  );
  protected readonly handled = computed(() =>
    listOf([...new Set(this.news().map(({ player }) => isolated(player.name)))]),
  );
  protected readonly task = new FormTask();

  protected async dismiss(): Promise<void> {
    const shown = this.news().map(({ id }) => id);
    await this.task.run(() => this.account.http.markReportsSeen(shown));
    this.reports.reload();
  }

  protected async acceptName(name: string): Promise<void> {
    await this.task.run(() => this.account.http.markNameSeen(name));
    this.account.identify();
  }
}
