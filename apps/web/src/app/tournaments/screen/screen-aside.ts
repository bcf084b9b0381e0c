import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { TournamentOverview } from '@battleship/contracts';
import type { Invitation } from '@battleship/match-client';
import { Icon } from '@battleship/ui';
import { Pause } from '@battleship/ui/icons';
import { bigScreenText } from '@battleship/words';
import { TournamentMatches } from '../displays/live-matches';
import { countdownOf, TournamentTime } from '../displays/time-left';
import { WayIn } from './way-in';

/** Beside the standings: the matches in play or, between them, what everybody is waiting for. */
@Component({
  selector: 'bs-screen-aside',
  imports: [Icon, TournamentMatches, TournamentTime, WayIn],
  template: `
    @if (of().liveCount > 0) {
      <div class="boards bare-cards">
        <bs-tournament-matches [of]="of()" [limit]="boards()" [isBigScreen]="true" />
      </div>
      <div class="caption">
        <p class="quiet">{{ t('inPlay', { count: of().liveCount }) }}</p>
        @if (of().isHeld) {
          <strong><bs-icon [of]="pause" />{{ t('held') }}</strong>
        }
      </div>
    } @else {
      <div class="lull" [class.with-code]="invitation()">
        @if (of().isHeld) {
          <h2><bs-icon [of]="pause" />{{ t('held') }}</h2>
          <p class="quiet">{{ t('heldAbout') }}</p>
        } @else {
          @if (isBreak()) {
            <bs-tournament-time [of]="of()" [now]="now()" />
          } @else {
            <h2>{{ t('pairing') }}</h2>
          }
          <p class="quiet">{{ t(invitation() ? 'stillOpen' : 'pairingAbout') }}</p>
        }
        @if (invitation(); as way) {
          <bs-way-in [of]="way" />
        }
      </div>
    }
    <ng-content />
  `,
  styleUrl: './screen-aside.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScreenAside {
  readonly of = input.required<TournamentOverview>();
  readonly now = input.required<() => number>();
  /** How many matches there is room for. */
  readonly boards = input.required<number>();
  /** While late entry is open. */
  readonly invitation = input.required<Invitation | null>();

  protected readonly t = bigScreenText;
  protected readonly pause = Pause;
  protected readonly isBreak = computed(() => countdownOf(this.of())?.to === 'round');
}
