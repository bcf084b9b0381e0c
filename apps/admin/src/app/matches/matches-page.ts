import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { PRESET_NAMES } from '@battleship/engine';
import { phaseName, presetName } from '@battleship/ui';
import { matchesText } from '@battleship/words/admin/matches';
import { Staff } from '../entry/staff';
import { type Choice, Filters, optionsOf } from '../lists/filters';
import { ListQuery } from '../lists/list-query';
import { Results } from '../lists/results';
import { MatchTable } from './match-table';

const PHASES = ['lobby', 'placement', 'battle', 'finished'] as const;

@Component({
  selector: 'bs-matches-page',
  imports: [Filters, MatchTable, Results],
  providers: [ListQuery],
  template: `
    <h1>{{ t('matches') }}</h1>
    <bs-filters [search]="t('searchHint')" [choices]="choices()" [dated]="true" />
    <bs-results [of]="matches"
      ><bs-match-table [matches]="matches.value()?.rows ?? []"
    /></bs-results>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchesPage {
  private readonly api = inject(Staff).api;
  protected readonly t = matchesText;
  protected readonly choices = computed((): Choice[] => [
    {
      name: 'preset',
      label: matchesText('preset'),
      options: { '': matchesText('any'), ...optionsOf(PRESET_NAMES, presetName) },
    },
    {
      name: 'state',
      label: matchesText('state'),
      options: {
        '': matchesText('any'),
        live: matchesText('state.live'),
        ...optionsOf(PHASES, phaseName),
        void: matchesText('state.void'),
        rewound: matchesText('state.rewound'),
        hunt: matchesText('state.hunt'),
      },
    },
  ]);
  protected readonly matches = inject(ListQuery).list((query) =>
    this.api.call('GET admin/matches', { query }),
  );
}
