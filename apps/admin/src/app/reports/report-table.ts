import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ReportReason, ReportRecord, ReportStatus } from '@battleship/contracts';
import { reportsText } from '@battleship/words/admin/reports';
import { Staff } from '../entry/staff';
import { SortHeading } from '../lists/sort-heading';
import { when } from '../lists/times';
import { PlayerLink } from '../players/player-link';

export const statusName = (status: ReportStatus): string => reportsText(`status.${status}`);
export const reasonName = (reason: ReportReason): string => reportsText(`reason.${reason}`);

@Component({
  selector: 'bs-report-table',
  imports: [PlayerLink, RouterLink, SortHeading],
  template: `
    <table class="table" [attr.aria-label]="t('reports')">
      <thead>
        <tr>
          <th scope="col">{{ t('report') }}</th>
          <th scope="col">{{ t('about') }}</th>
          <th scope="col">{{ t('from') }}</th>
          <th scope="col">{{ t('status') }}</th>
          <th bsSort="" [usual]="usualOrder()">{{ t('filed') }}</th>
          <th scope="col">{{ t('note') }}</th>
        </tr>
      </thead>
      <tbody>
        @for (report of reports(); track report.id) {
          <tr>
            <td>
              <a [routerLink]="['/reports', report.id]">{{ reasonName(report.reason) }}</a>
            </td>
            <td [attr.data-label]="t('inRow.about')"><bs-player-link [to]="report.player" /></td>
            <td [attr.data-label]="t('inRow.from')">
              @if (report.player.id === staff.self()?.id) {
                {{ t('withheld') }}
              } @else {
                <bs-player-link [to]="report.reporter" />
              }
            </td>
            <td>
              <span class="tag">{{ statusName(report.status) }}</span>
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
  host: { class: 'scrolls-across', 'data-scrolls-sideways': '' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReportTable {
  readonly reports = input.required<readonly ReportRecord[]>();
  readonly usualOrder = input<'asc' | 'desc'>('desc');

  protected readonly t = reportsText;
  protected readonly staff = inject(Staff);
  protected readonly when = when;
  protected readonly reasonName = reasonName;
  protected readonly statusName = statusName;
}
