import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { fetched, isolated } from '@battleship/ui';
import { Account } from '../account/account';

/** What the staff have to tell a player: that they are banned, or that their reports were handled. */
@Component({
  selector: 'bs-staff-word',
  template: `
    @if (account.ban()) {
      <div class="panel">
        <p class="problem" role="alert" data-testid="ban">{{ account.ban() }}</p>
        <button type="button" class="button" (click)="account.signOut()">Sign out</button>
      </div>
    } @else if (handled()) {
      <div class="panel">
        <p role="status">The staff have handled your report about {{ handled() }}. Thank you.</p>
        <button type="button" class="button" (click)="dismiss()">OK</button>
      </div>
    }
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
export class StaffWord {
  protected readonly account = inject(Account);
  private readonly reports = fetched(
    () => this.account.player()?.id,
    () => this.account.http.myReports(),
  );
  protected readonly handled = computed(() => {
    const news = this.reports.value()?.reports.filter(({ isNews }) => isNews) ?? [];
    return new Intl.ListFormat('en-GB').format(
      new Set(news.map(({ player }) => isolated(player.name))),
    );
  });

  protected async dismiss(): Promise<void> {
    await this.account.http.markReportsSeen();
    this.reports.reload();
  }
}
