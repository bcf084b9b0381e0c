import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { underBase } from '@battleship/client/base';
import { RouterLink } from '@angular/router';
import type { PlayerQuery } from '@battleship/contracts';
import { FormTask, TaskStatus } from '@battleship/ui';
import { adminPlayersText } from '@battleship/words/admin/players';
import { Staff } from '../entry/staff';
import { Filters, optionsOf } from '../lists/filters';
import { ListQuery } from '../lists/list-query';
import { Results } from '../lists/results';
import { SortHeading } from '../lists/sort-heading';
import { when } from '../lists/times';
import { PlayerLink } from './player-link';
import { PlayerTags } from './player-tags';

const SHOWN: readonly NonNullable<PlayerQuery['show']>[] = [
  'accounts',
  'bots',
  'guests',
  'staff',
  'banned',
  'hidden',
  'erased',
];

@Component({
  selector: 'bs-players-page',
  imports: [Filters, PlayerLink, PlayerTags, Results, RouterLink, SortHeading, TaskStatus],
  providers: [ListQuery],
  template: `
    <h1>{{ t('players') }}</h1>
    <bs-filters [search]="t('searchHint')" [choices]="choices()">
      <a
        class="button"
        [href]="csv()"
        download
        [attr.aria-busy]="exporting.busy()"
        (click)="export($event)"
        >{{ t('exportCsv') }}</a
      >
      @if (isAdmin()) {
        <a class="button" routerLink="/players/new">{{ t('classAccounts') }}</a>
      }
    </bs-filters>
    <bs-task-status [of]="exporting" />
    @if (query.current()['sort'] === 'rating') {
      <p class="quiet">{{ t('ratedOnly') }}</p>
    }
    <bs-results [of]="players">
      <table class="table" [attr.aria-label]="t('players')">
        <thead>
          <tr>
            <th bsSort="name" usual="asc">{{ t('name') }}</th>
            <th scope="col">{{ t('standing') }}</th>
            <th bsSort="rating" class="number">{{ t('rating') }}</th>
            <th bsSort="">{{ t('joined') }}</th>
            <th bsSort="seen">{{ t('lastSeen') }}</th>
          </tr>
        </thead>
        <tbody>
          @for (player of players.value()?.rows; track player.id) {
            <tr>
              <td><bs-player-link [to]="player" [labelled]="false" /></td>
              <td><bs-player-tags [of]="player" /></td>
              <td class="number" [attr.data-label]="t('rating')">{{ player.rating ?? '–' }}</td>
              <td [attr.data-label]="t('joined')">{{ when(player.joinedAt) }}</td>
              <td [attr.data-label]="t('lastSeen')">{{ when(player.lastSeenAt) }}</td>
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
  protected readonly isAdmin = inject(Staff).isAdmin;
  protected readonly t = adminPlayersText;
  protected readonly query = inject(ListQuery);
  protected readonly when = when;
  protected readonly choices = computed(() => [
    {
      name: 'show',
      label: adminPlayersText('show'),
      options: {
        '': adminPlayersText('everyone'),
        ...optionsOf(SHOWN, (group) => adminPlayersText(`show.${group}`)),
      },
    },
  ]);
  protected readonly players = this.query.list((query) =>
    this.api.call('GET admin/players', { query }),
  );
  protected readonly csv = computed(() =>
    underBase(`/api/admin/players.csv?${new URLSearchParams(this.query.current()).toString()}`),
  );
  protected readonly exporting = new FormTask();

  protected export(click: Event): void {
    void this.exporting.download(click, () =>
      this.api.download('GET admin/players.csv', { query: this.query.current() }),
    );
  }
}
