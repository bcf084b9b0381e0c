import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Board } from '@battleship/contracts';
import { AI_LEVELS } from '@battleship/engine';
import { Face, fetched, percent } from '@battleship/ui';
import { playersText } from '@battleship/words/players';
import { Account } from '../account/account';
import { CalmSea } from '../boards/calm-sea';
import { PageFrame } from '../controls/page-frame';
import { BoardTabs } from './board-tabs';

@Component({
  selector: 'bs-leaderboards-page',
  imports: [BoardTabs, CalmSea, Face, PageFrame, RouterLink],
  template: `
    <bs-page [heading]="t('leaderboards')">
      <bs-board-tabs [chosen]="chosen()" />
      @let rows = leaders.value()?.rows;
      @let isByRating = chosen() === 'rating';
      @if (rows?.length) {
        <ol class="panel" data-testid="leaders">
          @for (row of rows; track row.player.id) {
            @let isOwn = row.player.id === account.player()?.id;
            <li [class.own]="isOwn">
              <a [routerLink]="['/players', row.player.id]">
                <span class="place figures">{{ $index + 1 }}</span>
                <bs-face [of]="row" />
                <span class="who">
                  <bdi>{{ row.player.name }}</bdi>
                  <small class="quiet figures">
                    @if (isOwn) {
                      <span class="tag">{{ t('you') }}</span>
                    }
                    {{ t('tally', { won: row.won, lost: row.played - row.won }) }}
                  </small>
                </span>
                <strong class="figures">
                  @if (isByRating) {
                    {{ row.rating }}{{ row.provisional ? '?' : '' }}
                  } @else {
                    {{ percent(row.won / row.played) }}
                  }
                </strong>
              </a>
            </li>
          }
        </ol>
      } @else if (rows) {
        <bs-calm-sea [heading]="t('emptyBoard')">
          <p class="quiet">{{ t('beFirst') }}</p>
          <a class="button primary" [routerLink]="isByRating ? '/quick' : '/play'">{{
            t(isByRating ? 'playQuickMatch' : 'playAi')
          }}</a>
        </bs-calm-sea>
      } @else {
        <p class="panel" role="status">{{ leaders.problem() || t('openingBoard') }}</p>
      }
      <p class="about quiet">{{ t(isByRating ? 'aboutRatingBoard' : 'aboutAiBoard') }}</p>
    </bs-page>
  `,
  styleUrl: './leaderboards-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LeaderboardsPage {
  /** From the query. */
  readonly board = input<string>();

  protected readonly t = playersText;
  protected readonly account = inject(Account);
  protected readonly percent = percent;
  protected readonly chosen = computed<Board>(
    () => AI_LEVELS.find((level) => level === this.board()) ?? 'rating',
  );
  protected readonly leaders = fetched(this.chosen, (board) =>
    this.account.http.leaderboard(board),
  );

  constructor() {
    this.account.identify();
  }
}
