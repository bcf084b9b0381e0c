import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { ServerHealth } from '@battleship/contracts';
import { healthText } from '@battleship/words/admin/health';
import { howLong } from './durations';

@Component({
  selector: 'bs-servers-panel',
  template: `
    @let servers = health().servers;
    <h2>{{ t('servers', { count: servers.length }) }}</h2>
    <table class="table figures" [attr.aria-label]="t('servers', { count: servers.length })">
      <thead>
        <tr>
          <th scope="col">{{ t('name') }}</th>
          <th scope="col">{{ t('version') }}</th>
          <th scope="col">{{ t('uptime') }}</th>
          <th scope="col">{{ t('shots') }}</th>
          <th scope="col">{{ t('median') }}</th>
          <th scope="col">{{ t('p99') }}</th>
        </tr>
      </thead>
      <tbody>
        @for (server of servers; track server.id) {
          <tr>
            @if (server.report; as report) {
              <th scope="row" class="prose">
                {{ report.name }}
                @if (server.isThis && servers.length > 1) {
                  <span class="tag">{{ t('answering') }}</span>
                }
              </th>
              <td [attr.data-label]="t('version')">{{ report.version }}</td>
              <td [attr.data-label]="t('uptime')">
                {{ howLong(health().now - report.startedAt) }}
              </td>
              <td [attr.data-label]="t('shots')">
                {{ t('count', { count: report.delay?.count ?? 0 }) }}
              </td>
              @if (report.delay; as delay) {
                <td [attr.data-label]="t('median')">
                  {{ t('milliseconds', { count: delay.p50Ms }) }}
                </td>
                <td [attr.data-label]="t('p99')">
                  {{ t('milliseconds', { count: delay.p99Ms }) }}
                </td>
              } @else {
                <td colspan="2"></td>
              }
            } @else {
              <td colspan="6" class="prose problem">{{ t('noReport') }}</td>
            }
          </tr>
        }
      </tbody>
    </table>
    <p class="quiet">
      {{ t('delayNote') }}
      @if (servers.length > 1) {
        {{ t('peersNote') }}
      }
    </p>
  `,
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ServersPanel {
  readonly health = input.required<ServerHealth>();

  protected readonly t = healthText;
  protected readonly howLong = howLong;
}
