import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ServerHealth } from '@battleship/contracts';
import { healthText } from '@battleship/words/admin/health';
import { when } from '../lists/times';
import { howLong } from './durations';

/** What the servers logged as faults, the logs that they could not read, and when none was running. */
@Component({
  selector: 'bs-faults-panel',
  imports: [RouterLink],
  template: `
    @let now = health();
    @let isCluster = now.servers.length > 1;
    <h2>{{ t('faults') }}</h2>
    @if (now.faults.length > 0) {
      <table class="table" [attr.aria-label]="t('faults')">
        <thead>
          <tr>
            <th scope="col">{{ t('what') }}</th>
            <th scope="col">{{ t('times') }}</th>
            <th scope="col">{{ t('first') }}</th>
            <th scope="col">{{ t('last') }}</th>
            @if (isCluster) {
              <th scope="col">{{ t('on') }}</th>
            }
          </tr>
        </thead>
        <tbody>
          @for (fault of now.faults; track $index) {
            <tr>
              <th scope="row" class="prose">
                <div>{{ t('during', { during: fault.during }) }}</div>
                <div class="quiet">{{ fault.reason }}</div>
              </th>
              <td [attr.data-label]="t('times')">{{ t('count', { count: fault.count }) }}</td>
              <td [attr.data-label]="t('first')">{{ when(fault.firstAt) }}</td>
              <td [attr.data-label]="t('last')">{{ when(fault.lastAt) }}</td>
              @if (isCluster) {
                <td class="prose" [attr.data-label]="t('on')">{{ fault.servers.join(', ') }}</td>
              }
            </tr>
          }
        </tbody>
      </table>
      <p class="quiet">{{ t('faultsNote') }}</p>
    } @else if (now.damagedLogs.length === 0) {
      <p class="quiet">{{ t('noFaults') }}</p>
    }
    @if (now.damagedLogs.length + now.outages.length > 0) {
      <dl class="facts">
        @if (now.damagedLogs.length > 0) {
          <dt>{{ t('damaged') }}</dt>
          <dd>
            @for (log of now.damagedLogs; track log.id) {
              <div>
                <a
                  [routerLink]="log.kind === 'match' ? '/matches' : '/tournaments'"
                  [queryParams]="{ q: log.id }"
                  >{{
                    t(log.kind === 'match' ? 'damaged.match' : 'damaged.tournament', { id: log.id })
                  }}</a
                >
              </div>
            }
          </dd>
        }
        @if (now.outages.length > 0) {
          <dt>{{ t('outages') }}</dt>
          <dd>
            @for (outage of now.outages; track outage.beganAt) {
              <div>
                {{
                  t('outage', {
                    when: when(outage.beganAt),
                    time: howLong(outage.endedAt - outage.beganAt),
                  })
                }}
              </div>
            }
          </dd>
        }
      </dl>
    }
  `,
  styles: 'dd a { display: inline-block; min-height: 24px; }',
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FaultsPanel {
  readonly health = input.required<ServerHealth>();

  protected readonly t = healthText;
  protected readonly when = when;
  protected readonly howLong = howLong;
}
