import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { fetched, phaseName, rulesName } from '@battleship/ui';
import { quickText } from '@battleship/words/quick';
import { interval } from 'rxjs';
import { Account } from '../account/account';
import { CaptainName } from '../players/captain-name';

const REFRESH_MS = 10_000;

/** The quick matches in progress, which anyone may watch. */
@Component({
  selector: 'bs-live-matches',
  imports: [CaptainName, RouterLink],
  template: `
    @let matches = live.value()?.matches;
    @if (matches?.length) {
      <ul class="rows" data-testid="live-matches">
        @for (match of matches; track match.id) {
          <li>
            <a [routerLink]="['/match', match.id]">
              <span class="what">
                <span class="sides">
                  @for (captain of match.captains; track captain.seat) {
                    @if (!$first) {
                      <span class="quiet">{{ t('against') }}</span>
                    }
                    <bs-captain-name [of]="captain" />
                  }
                </span>
                <small class="quiet">{{ rulesName(match) }} · {{ phaseName(match.phase) }}</small>
              </span>
              <u>{{ t('watch') }}</u>
            </a>
          </li>
        }
      </ul>
    } @else {
      <p class="quiet">
        {{ live.problem() || (matches ? t('noLiveMatches') : t('looking')) }}
      </p>
    }
  `,
  styles:
    '.sides { display: flex; flex-wrap: wrap; align-items: baseline; column-gap: 8px; min-width: 0; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LiveMatches {
  private readonly http = inject(Account).http;
  protected readonly t = quickText;
  protected readonly live = fetched(
    () => 'live',
    () => this.http.liveMatches(),
  );
  protected readonly phaseName = phaseName;
  protected readonly rulesName = rulesName;

  constructor() {
    interval(REFRESH_MS)
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        if (!document.hidden) this.live.reload();
      });
  }
}
