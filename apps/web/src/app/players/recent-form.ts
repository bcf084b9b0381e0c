import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Profile } from '@battleship/contracts';
import { moment } from '@battleship/ui';
import { playersText } from '@battleship/words';
import { ResultMark } from './result-mark';

const PLACES = 10;

/** A player's last results, with the latest last, and empty places for those still to come. */
@Component({
  selector: 'bs-recent-form',
  imports: [ResultMark, RouterLink],
  template: `
    <span id="recent-form" class="quiet">{{ t('recentForm') }}</span>
    <div role="group" aria-labelledby="recent-form" data-testid="form">
      @for (match of of(); track $index) {
        @let words = t(match.result === 'won' ? 'wonAt' : 'lostAt', { moment: moment(match.at) });
        <a [routerLink]="['/replay', match.matchId]" [attr.aria-label]="words" [title]="words">
          <bs-result-mark [of]="match.result" />
        </a>
      }
      @for (place of unplayed(); track $index) {
        <i></i>
      }
    </div>
  `,
  styles: `
    :host {
      display: grid;
    }
    span {
      font-size: 0.8rem;
    }
    div {
      display: grid;
      grid-template-columns: repeat(10, minmax(0, 2em));
      align-items: center;
      height: 2.25em;
      font-size: min(1rem, 4.6vw);
    }
    a {
      display: grid;
      align-items: center;
      height: 100%;
      border-radius: 6px;
    }
    i {
      width: 1.5em;
      height: 1.5em;
      border: 1.5px dashed var(--border);
      border-radius: 50%;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RecentForm {
  readonly of = input.required<Profile['form']>();
  protected readonly t = playersText;
  protected readonly moment = moment;
  protected readonly unplayed = computed(() => Array.from({ length: PLACES - this.of().length }));
}
