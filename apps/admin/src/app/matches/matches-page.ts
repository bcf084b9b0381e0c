import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { PRESET_NAMES } from '@battleship/engine';
import { phaseName, presetName } from '@battleship/ui';
import { Staff } from '../entry/staff';
import { Filters, type Choice } from '../lists/filters';
import { ListQuery } from '../lists/list-query';
import { Results } from '../lists/results';
import { MatchTable } from './match-table';

const PRESETS = Object.fromEntries(PRESET_NAMES.map((name) => [name, presetName(name)]));
const CHOICES: readonly Choice[] = [
  { name: 'preset', label: 'Preset', options: { '': 'Any', ...PRESETS } },
  {
    name: 'state',
    label: 'State',
    options: {
      '': 'Any',
      live: 'Live',
      lobby: phaseName('lobby'),
      placement: phaseName('placement'),
      battle: phaseName('battle'),
      finished: phaseName('finished'),
      void: 'Void',
      rewound: 'Rewound',
    },
  },
];

@Component({
  selector: 'bs-matches-page',
  imports: [Filters, MatchTable, Results],
  providers: [ListQuery],
  template: `
    <h1>Matches</h1>
    <bs-filters search="A player’s whole name, or an id" [choices]="choices" [dated]="true" />
    <bs-results [of]="matches"
      ><bs-match-table [matches]="matches.value()?.rows ?? []"
    /></bs-results>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchesPage {
  private readonly api = inject(Staff).api;
  protected readonly choices = CHOICES;
  protected readonly matches = inject(ListQuery).list((query) => this.api.list('matches', query));
}
