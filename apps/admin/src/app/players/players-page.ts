import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { PlayerQuery } from '@battleship/contracts';
import { FormTask, TaskStatus } from '@battleship/ui';
import { searchOf } from '../admin-client';
import { Staff } from '../entry/staff';
import { Filters } from '../lists/filters';
import { ListQuery } from '../lists/list-query';
import { Results } from '../lists/results';
import { SortHeading } from '../lists/sort-heading';
import { when } from '../lists/times';
import { PlayerLink } from './player-link';
import { PlayerTags } from './player-tags';

const SHOWN: Readonly<Record<NonNullable<PlayerQuery['show']> | '', string>> = {
  '': 'Everyone',
  accounts: 'Accounts',
  guests: 'Guests',
  staff: 'Staff',
  banned: 'Banned',
  hidden: 'Hidden',
  erased: 'Erased',
};

@Component({
  selector: 'bs-players-page',
  imports: [Filters, PlayerLink, PlayerTags, Results, SortHeading, TaskStatus],
  providers: [ListQuery],
  template: `
    <h1>Players</h1>
    <bs-filters search="Name, past name or id" [choices]="choices">
      <a
        class="button"
        [href]="csv()"
        download
        [attr.aria-busy]="exporting.busy()"
        (click)="export($event)"
        >Export CSV</a
      >
    </bs-filters>
    <bs-task-status [of]="exporting" />
    @if (query.current()['sort'] === 'rating') {
      <p class="quiet">By rating, only those who have played a rated duel are listed.</p>
    }
    <bs-results [of]="players">
      <table class="table" aria-label="Players">
        <thead>
          <tr>
            <th bsSort="name" usual="asc">Name</th>
            <th scope="col">Standing</th>
            <th bsSort="rating" class="number">Rating</th>
            <th bsSort="">Joined</th>
            <th bsSort="seen">Last seen</th>
          </tr>
        </thead>
        <tbody>
          @for (player of players.value()?.rows; track player.id) {
            <tr>
              <td><bs-player-link [to]="player" /></td>
              <td><bs-player-tags [of]="player" /></td>
              <td class="number" data-label="Rating">{{ player.rating ?? '–' }}</td>
              <td data-label="Joined">{{ when(player.joinedAt) }}</td>
              <td data-label="Last seen">{{ when(player.lastSeenAt) }}</td>
            </tr>
          }
        </tbody>
      </table>
    </bs-results>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayersPage {
  private readonly api = inject(Staff).api;
  protected readonly query = inject(ListQuery);
  protected readonly when = when;
  protected readonly choices = [{ name: 'show', label: 'Show', options: SHOWN }];
  protected readonly players = this.query.list((query) => this.api.list('players', query));
  protected readonly csv = computed(
    () => `/api/admin/players.csv?${searchOf(this.query.current())}`,
  );
  protected readonly exporting = new FormTask();

  protected export(click: Event): void {
    void this.exporting.download(click, () => this.api.playersCsv(this.query.current()));
  }
}
