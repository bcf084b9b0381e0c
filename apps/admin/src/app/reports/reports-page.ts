import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Staff } from '../entry/staff';
import { Filters } from '../lists/filters';
import { ListQuery } from '../lists/list-query';
import { Results } from '../lists/results';
import { ReportTable, STATUS_WORDS } from './report-table';

@Component({
  selector: 'bs-reports-page',
  imports: [Filters, ReportTable, Results, RouterLink],
  providers: [ListQuery],
  template: `
    @let isQueue = !query.current()['status'];
    <h1>Reports</h1>
    <bs-filters [choices]="choices">
      @if (query.current()['player']) {
        <a class="button" routerLink="/reports">About anyone</a>
      }
    </bs-filters>
    <bs-results
      [of]="reports"
      [empty]="isQueue ? 'No report is waiting.' : 'There is no such report.'"
    >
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
  protected readonly query = inject(ListQuery);
  protected readonly choices = [
    { name: 'status', label: 'Status', options: { '': 'Waiting', ...STATUS_WORDS, any: 'Any' } },
  ];
  protected readonly reports = this.query.list((query) => this.api.list('reports', query));
}
