import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { auditText } from '@battleship/words/admin/audit';
import { Staff } from '../entry/staff';
import { Filters } from '../lists/filters';
import { ListQuery } from '../lists/list-query';
import { Results } from '../lists/results';
import { actionNames, AuditTable } from './audit-table';

@Component({
  selector: 'bs-audit-page',
  imports: [AuditTable, Filters, Results],
  providers: [ListQuery],
  template: `
    <h1>{{ t('audit') }}</h1>
    <bs-filters [search]="t('searchHint')" [choices]="choices()" [dated]="true" />
    <bs-results [of]="entries"
      ><bs-audit-table [entries]="entries.value()?.rows ?? []"
    /></bs-results>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AuditPage {
  private readonly api = inject(Staff).api;
  protected readonly t = auditText;
  protected readonly choices = computed(() => [
    {
      name: 'action',
      label: auditText('action'),
      options: { '': auditText('any'), ...actionNames() },
    },
  ]);
  protected readonly entries = inject(ListQuery).list((query) =>
    this.api.call('GET admin/audit', { query }),
  );
}
