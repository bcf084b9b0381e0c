import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Profile } from '@battleship/contracts';
import { playersText } from '@battleship/words';
import { ladderName } from './ladder-name';
import { RatingChart } from './rating-chart';

/** Each of a player's ratings that has been played for, with its history. */
@Component({
  selector: 'bs-ladder-ratings',
  imports: [RatingChart, RouterLink],
  template: `
    @for (ladder of played(); track ladder.board) {
      <div class="ladder" [attr.data-testid]="'ladder-' + ladder.board">
        <a routerLink="/leaderboards" [queryParams]="{ board: ladder.board }">{{
          ladderName(ladder.board)
        }}</a>
        <small class="quiet figures">{{
          t('tally', { won: ladder.won, lost: ladder.played - ladder.won })
        }}</small>
        <strong class="figures" [title]="t(ladder.provisional ? 'provisional' : 'rating')"
          >{{ ladder.rating }}{{ ladder.provisional ? '?' : '' }}</strong
        >
        <bs-rating-chart [points]="ladder.ratings" />
      </div>
    } @empty {
      <p class="quiet">{{ whyNone() }}</p>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 14px;
    }
    .ladder {
      display: grid;
      grid-template-columns: auto 1fr auto;
      align-items: baseline;
      gap: 4px 10px;
    }
    a {
      font-weight: 600;
    }
    strong {
      font-size: 1.15rem;
    }
    bs-rating-chart {
      grid-column: 1 / -1;
    }
    p {
      font-size: 0.875rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LadderRatings {
  readonly of = input.required<Profile>();

  protected readonly t = playersText;
  protected readonly ladderName = ladderName;
  protected readonly played = computed(() => this.of().ladders.filter(({ played }) => played > 0));
  protected readonly whyNone = computed(() => {
    const { player } = this.of();
    if (player.guest) return playersText('guestsUnrated');
    return playersText(player.bot ? 'noRatedBotDuels' : 'noRatedDuels');
  });
}
