import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ReportReason, ReportRecord, ReportStatus } from '@battleship/contracts';
import { Staff } from '../entry/staff';
import { SortHeading } from '../lists/sort-heading';
import { when } from '../lists/times';
import { PlayerLink } from '../players/player-link';

export const STATUS_WORDS: Readonly<Record<ReportStatus, string>> = {
  open: 'Open',
  escalated: 'For an admin',
  resolved: 'Resolved',
  dismissed: 'Dismissed',
};
export const REASON_WORDS: Readonly<Record<ReportReason, string>> = {
  cheating: 'Cheating',
  stalling: 'Stalling',
  name: 'Offensive name',
  other: 'Something else',
};

@Component({
  selector: 'bs-report-table',
  imports: [PlayerLink, RouterLink, SortHeading],
  template: `
    <table class="table" aria-label="Reports">
      <thead>
        <tr>
          <th scope="col">Report</th>
          <th scope="col">About</th>
          <th scope="col">From</th>
          <th scope="col">Status</th>
          <th bsSort="" [usual]="usualOrder()">Filed</th>
          <th scope="col">Note</th>
        </tr>
      </thead>
      <tbody>
        @for (report of reports(); track report.id) {
          <tr>
            <td>
              <a [routerLink]="['/reports', report.id]">{{ reasons[report.reason] }}</a>
            </td>
            <td data-label="about"><bs-player-link [to]="report.player" /></td>
            <td data-label="from">
              @if (report.player.id === staff.self()?.id) {
                Withheld
              } @else {
                <bs-player-link [to]="report.reporter" />
              }
            </td>
            <td>
              <span class="tag">{{ statuses[report.status] }}</span>
            </td>
            <td>{{ when(report.createdAt) }}</td>
            <td class="quiet note">{{ report.note }}</td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styles:
    ':host { display: block; } .note { max-width: 24rem; overflow: hidden; text-overflow: ellipsis; }',
  host: { class: 'scrolls-across' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReportTable {
  readonly reports = input.required<readonly ReportRecord[]>();
  readonly usualOrder = input<'asc' | 'desc'>('desc');

  protected readonly staff = inject(Staff);
  protected readonly when = when;
  protected readonly reasons = REASON_WORDS;
  protected readonly statuses = STATUS_WORDS;
}
