import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon } from '@battleship/ui';
import { ChevronRight, Flame } from '@battleship/ui/icons';
import { dailyPageText } from '@battleship/words';
import { Account } from '../account/account';
import { Reachability } from '../network/reachability';
import { ownDays, pageOfDay, stateInWords } from './own-days';
import { Today } from './today';

/** Today's hunt on Home: how far the player has come, and their streak. */
@Component({
  selector: 'bs-hunt-card',
  imports: [Icon, RouterLink],
  template: `
    <a data-testid="hunt-card" [routerLink]="page()">
      <svg class="picture" viewBox="0 0 60 60" aria-hidden="true">
        <path class="lines" d="M15 0v60M30 0v60M45 0v60M0 15h60M0 30h60M0 45h60" />
        <path class="misses" d="M7.5 7.5h0M52.5 22.5h0M7.5 52.5h0" />
        @if (day()?.state === 'sunk') {
          <path class="wreck" d="M20 33h28l9 4.5-9 4.5H20a4.5 4.5 0 0 1 0-9z" />
          <path class="sight" d="m22 19 6 6 12-13" />
        } @else {
          <circle class="sight" cx="37.5" cy="37.5" r="10" />
          <path class="sight" d="M37.5 22v9m0 13v9M22 37.5h9m13 0h9" />
        }
      </svg>
      <span class="what">
        <strong>{{ t('hunt') }}</strong>
        <span class="quiet">{{ state() }}</span>
      </span>
      @if (days.value()?.streak; as count) {
        <span class="streak figures" role="img" [attr.aria-label]="t('streakOf', { count })">
          <bs-icon [of]="icons.Flame" />{{ count }}
        </span>
      }
      <bs-icon [of]="icons.ChevronRight" />
    </a>
  `,
  styleUrl: './day-card.css',
  styles: `
    svg {
      background: var(--water);
      fill: none;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .lines {
      stroke: var(--chart-line);
    }
    .misses {
      stroke: var(--miss-dot);
      stroke-width: 5;
    }
    .sight {
      stroke: var(--text);
      stroke-width: 2.5;
    }
    .wreck {
      fill: var(--wreck);
      stroke: var(--wreck-line);
    }
    .streak {
      display: flex;
      align-items: center;
      gap: 2px;
      margin-right: -6px;
      font-weight: 700;
    }
    .streak bs-icon {
      color: var(--hit);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HuntCard {
  private readonly today = inject(Today).date;
  private readonly player = inject(Account).player;
  private readonly isOffline = inject(Reachability).isOffline;
  protected readonly t = dailyPageText;
  protected readonly icons = { ChevronRight, Flame };
  protected readonly days = ownDays();
  protected readonly day = computed(() =>
    this.days.value()?.days.find(({ date }) => date === this.today()),
  );
  protected readonly page = computed(() =>
    this.isOffline() ? '/daily' : pageOfDay(this.today(), this.day()),
  );
  protected readonly state = computed(() => {
    const day = this.day();
    if (this.isOffline()) return this.t('state.offline');
    if (day) return stateInWords(day);
    const isKnown = this.player() === null || this.days.value() || this.days.problem();
    // A space keeps the line's height until it is known.
    return isKnown ? this.t('state.new') : '\u00a0';
  });
}
