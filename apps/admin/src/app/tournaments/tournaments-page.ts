import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { underBase } from '@battleship/client/base';
import { TOURNAMENT_PHASES } from '@battleship/contracts/plain';
import { adminTournamentsText } from '@battleship/words/admin/tournaments';
import { ActionBar } from '../actions/action-bar';
import { Staff } from '../entry/staff';
import { type Choice, Filters, optionsOf } from '../lists/filters';
import { ListQuery } from '../lists/list-query';
import { Results } from '../lists/results';
import { SortHeading } from '../lists/sort-heading';
import { when } from '../lists/times';
import { PlayerLink } from '../players/player-link';
import { tournamentOffers } from './tournament-offers';

@Component({
  selector: 'bs-tournaments-page',
  imports: [ActionBar, Filters, PlayerLink, Results, SortHeading],
  providers: [ListQuery],
  templateUrl: './tournaments-page.html',
  styles: `
    td:first-child {
      min-width: 12rem;
      white-space: normal;
    }
    .name {
      overflow-wrap: anywhere;
    }
    .tag {
      margin-left: 6px;
    }
    bs-action-bar {
      flex-wrap: nowrap;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentsPage {
  protected readonly staff = inject(Staff);
  protected readonly t = adminTournamentsText;
  protected readonly underBase = underBase;
  protected readonly when = when;
  protected readonly choices = computed((): Choice[] => [
    {
      name: 'phase',
      label: this.t('state'),
      options: {
        '': this.t('any'),
        ...optionsOf(TOURNAMENT_PHASES, (phase) => this.t('phase', { phase })),
      },
    },
  ]);
  protected readonly tournaments = inject(ListQuery).list((query) =>
    this.staff.api.call('GET admin/tournaments', { query }),
  );
  protected readonly rows = computed(() =>
    (this.tournaments.value()?.rows ?? []).map((tournament) => ({
      ...tournament,
      host: { ...tournament.host, id: tournament.host.playerId },
      offers: tournamentOffers(this.staff.api, tournament, this.staff.isAdmin()),
    })),
  );
}
