import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { adminText } from '@battleship/words/admin/shell';
import { day } from '@battleship/ui';
import { Staff } from '../entry/staff';
import { OverviewConcerns } from '../health/overview-concerns';
import { refreshed } from '../lists/refreshed';
import { inBytes } from '../lists/sizes';
import { PlayerLink } from '../players/player-link';

@Component({
  selector: 'bs-overview-page',
  imports: [OverviewConcerns, PlayerLink, RouterLink],
  template: `
    <h1>{{ t('overview') }}</h1>
    @if (overview.problem()) {
      <p class="problem" role="alert">{{ overview.problem() }}</p>
    }
    <bs-overview-concerns />
    @if (overview.value(); as now) {
      <div class="tiles">
        <p class="panel">
          <strong>{{ now.online.count }}</strong>{{ t('online') }}
        </p>
        <a class="panel" routerLink="/matches" [queryParams]="{ state: 'live' }"
          ><strong>{{ now.liveMatches }}</strong
          >{{ t('liveMatches') }}</a
        >
        <a class="panel" routerLink="/reports"
          ><strong>{{ now.openReports }}</strong
          >{{ t('openReports') }}</a
        >
        <p class="panel">
          <strong>{{ inBytes(now.databaseBytes) }}</strong>{{ t('database') }}
        </p>
      </div>
      <section class="panel">
        <h2>{{ t('matchesPerDay') }}</h2>
        <div class="bars">
          @for (bar of bars(); track bar.day) {
            <a
              routerLink="/matches"
              [queryParams]="{ from: bar.day, to: bar.day }"
              [title]="bar.words"
              [attr.aria-label]="bar.words"
              tabindex="-1"
            >
              <small class="quiet figures">{{ bar.matches || '' }}</small>
              <span [style.height.%]="bar.height"></span>
            </a>
          }
        </div>
        <p class="quiet axis">
          <span>{{ bars()[0]?.date }}</span><span>{{ t('today') }}</span>
        </p>
      </section>
      <section class="panel">
        <h2>{{ t('whoIsOnline') }}</h2>
        <div class="toolbar names">
          @for (player of now.online.players; track player.id) {
            <bs-player-link [to]="player" />
          } @empty {
            <p class="quiet">{{ t('nobodyOnline') }}</p>
          }
          @if (now.online.count > now.online.players.length) {
            <span class="quiet">{{
              t('andMore', { count: now.online.count - now.online.players.length })
            }}</span>
          }
        </div>
      </section>
    }
  `,
  styles: `
    .tiles {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
      gap: 14px;
    }
    .tiles > * {
      gap: 0;
      color: var(--text-quiet);
      text-decoration: none;
    }
    .tiles a:hover {
      border-color: var(--border-strong);
    }
    strong {
      color: var(--text);
      font: 600 1.9rem var(--font-display);
    }
    .bars {
      display: grid;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 3px;
      height: 11rem;
      border-bottom: 1px solid var(--border-strong);
    }
    .bars a {
      display: flex;
      flex-direction: column;
      align-items: center;
      justify-content: end;
      text-decoration: none;
    }
    .bars span {
      width: 100%;
      border-radius: 3px 3px 0 0;
      background: var(--board-edge);
    }
    .bars a:hover span {
      background: var(--accent);
    }
    .axis {
      display: flex;
      justify-content: space-between;
    }
    .names {
      gap: 8px 16px;
    }
    @media (max-width: 900px) {
      .bars a:not(:last-child) small {
        display: none;
      }
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OverviewPage {
  private readonly api = inject(Staff).api;
  protected readonly t = adminText;
  protected readonly inBytes = inBytes;
  protected readonly overview = refreshed(() => this.api.call('GET admin/overview'));
  protected readonly bars = computed(() => {
    const days = this.overview.value()?.days ?? [];
    const most = Math.max(1, ...days.map(({ matches }) => matches));
    return days.map((bar) => {
      // With a time and no zone it is read as local, and so is written as the same day.
      const date = day(Date.parse(`${bar.day}T12:00`));
      return {
        ...bar,
        date,
        words: adminText('matchesOnDay', { date, count: bar.matches }),
        height: (85 * bar.matches) / most,
      };
    });
  });
}
