import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Staff } from '../entry/staff';
import { Filters } from '../lists/filters';
import { ListQuery } from '../lists/list-query';
import { Results } from '../lists/results';
import { ACTION_WORDS, AuditTable } from './audit-table';

@Component({
  selector: 'bs-audit-page',
  imports: [AuditTable, Filters, Results],
  providers: [ListQuery],
  template: `
    <h1>Audit</h1>
    <bs-filters
      search="Part of a reason, a whole name, or an id"
      [choices]="choices"
      [dated]="true"
    />
    <bs-results [of]="entries"
      ><bs-audit-table [entries]="entries.value()?.rows ?? []"
    /></bs-results>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AuditPage {
  private readonly api = inject(Staff).api;
  protected readonly choices = [
    { name: 'action', label: 'Action', options: { '': 'Any', ...ACTION_WORDS } },
  ];
  protected readonly entries = inject(ListQuery).list((query) => this.api.list('audit', query));
}
