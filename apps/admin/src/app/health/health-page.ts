import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { healthText } from '@battleship/words/admin/health';
import { Staff } from '../entry/staff';
import { refreshed } from '../lists/refreshed';
import { timeOfDay, when } from '../lists/times';
import { ConcernList } from './concern-list';
import { DataPanels } from './data-panels';
import { FaultsPanel } from './faults-panel';
import { ServersPanel } from './servers-panel';
import { WorkPanel } from './work-panel';

@Component({
  selector: 'bs-health-page',
  imports: [ConcernList, DataPanels, FaultsPanel, ServersPanel, WorkPanel],
  template: `
    @let now = health.value();
    <div class="toolbar">
      <h1>{{ t('health') }}</h1>
      @if (now && !health.problem()) {
        <p class="quiet figures">{{ t('asOf', { time: timeOfDay(now.now) }) }}</p>
      }
    </div>
    @if (health.problem()) {
      <p class="panel problem" role="alert">
        {{ health.problem() }}
        @if (now) {
          {{ t('stale', { time: when(now.now) }) }}
        }
      </p>
    }
    @if (now) {
      @if (now.concerns.length > 0) {
        <bs-concern-list [concerns]="now.concerns" />
      } @else if (!health.problem()) {
        <p class="panel well">{{ t('allWell') }}</p>
      }
      <bs-servers-panel [health]="now" />
      <bs-data-panels [health]="now" />
      <bs-work-panel [work]="now.work" />
      <bs-faults-panel [health]="now" />
    }
  `,
  styles: `
    .toolbar {
      align-items: baseline;
      justify-content: space-between;
    }
    .well {
      color: var(--good);
      font-weight: 600;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HealthPage {
  private readonly api = inject(Staff).api;
  protected readonly t = healthText;
  protected readonly timeOfDay = timeOfDay;
  protected readonly when = when;
  protected readonly health = refreshed(() => this.api.call('GET admin/health'));
}
