import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { reportsText } from '@battleship/words/admin/reports';
import { Staff } from '../entry/staff';
import { Filters, optionsOf } from '../lists/filters';
import { ListQuery } from '../lists/list-query';
import { Results } from '../lists/results';
import { ReportTable, statusName } from './report-table';

const STATUSES = ['open', 'escalated', 'resolved', 'dismissed'] as const;

@Component({
  selector: 'bs-reports-page',
  imports: [Filters, ReportTable, Results, RouterLink],
  providers: [ListQuery],
  template: `
    @let isQueue = !query.current()['status'];
    <h1>{{ t('reports') }}</h1>
    <bs-filters [choices]="choices()">
      @if (query.current()['player']) {
        <a class="button" routerLink="/reports">{{ t('aboutAnyone') }}</a>
      }
    </bs-filters>
    <bs-results [of]="reports" [empty]="isQueue ? t('noReportIsWaiting') : t('noSuchReport')">
      <bs-report-table
        [reports]="reports.value()?.rows ?? []"
        [usualOrder]="isQueue ? 'asc' : 'desc'"
      />
    </bs-results>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReportsPage {
  private readonly api = inject(Staff).api;
  protected readonly t = reportsText;
  protected readonly query = inject(ListQuery);
  protected readonly choices = computed(() => [
    {
      name: 'status',
      label: reportsText('status'),
      options: {
        '': reportsText('waiting'),
        ...optionsOf(STATUSES, statusName),
        any: reportsText('any'),
      },
    },
  ]);
  protected readonly reports = this.query.list((query) =>
    this.api.call('GET admin/reports', { query }),
  );
}
