import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { underBase } from '@battleship/client/base';
import { Face, fetched, FormTask, percent, submitted, TaskStatus, tenths } from '@battleship/ui';
import { adminPlayersText } from '@battleship/words/admin/players';
import { ActionBar } from '../actions/action-bar';
import { AuditTable } from '../audit/audit-table';
import { Staff } from '../entry/staff';
import { when } from '../lists/times';
import { MatchTable } from '../matches/match-table';
import { ReportTable } from '../reports/report-table';
import { PlayerLink } from './player-link';
import { playerOffers } from './player-offers';
import { PlayerTags } from './player-tags';
import { banInWords } from './sanctions';

@Component({
  selector: 'bs-player-page',
  imports: [
    ActionBar,
    AuditTable,
    Face,
    MatchTable,
    PlayerLink,
    PlayerTags,
    ReportTable,
    RouterLink,
    TaskStatus,
  ],
  templateUrl: './player-page.html',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerPage {
  readonly id = input.required<string>();

  private readonly staff = inject(Staff);
  private readonly api = this.staff.api;
  protected readonly t = adminPlayersText;
  protected readonly underBase = underBase;
  protected readonly when = when;
  protected readonly banInWords = banInWords;
  protected readonly percent = percent;
  protected readonly tenths = tenths;
  protected readonly noting = new FormTask();
  protected readonly dossier = fetched(this.id, (id) =>
    this.api.call('GET admin/players/:id', { params: { id } }),
  );
  /** A guest who was merged is shown as their account, under its id. */
  private readonly playerId = computed(() => this.dossier.value()?.player.id);
  protected readonly isOwnBot = computed(() => {
    const owner = this.dossier.value()?.owner;
    return owner !== undefined && owner.id === this.staff.self()?.id;
  });
  protected readonly isOwn = computed(
    () => this.playerId() === this.staff.self()?.id || this.isOwnBot(),
  );
  protected readonly matches = fetched(this.playerId, (q) =>
    this.api.call('GET admin/matches', { query: { q } }),
  );
  protected readonly reports = fetched(this.playerId, (player) =>
    this.api.call('GET admin/reports', { query: { player, status: 'any' } }),
  );
  protected readonly offers = computed(() => {
    const [self, dossier] = [this.staff.self(), this.dossier.value()];
    return self && dossier ? playerOffers(this.api, self, dossier) : [];
  });

  protected reload(): void {
    for (const part of [this.dossier, this.matches, this.reports]) part.reload();
  }

  protected async addNote(event: Event, form: HTMLFormElement): Promise<void> {
    const text = submitted(event)('text');
    if (
      !(await this.noting.run(() =>
        this.api.call('POST admin/players/:id/notes', {
          params: { id: this.id() },
          body: { text },
        }),
      ))
    )
      return;
    form.reset();
    this.dossier.reload();
  }
}
