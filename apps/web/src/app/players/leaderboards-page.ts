import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Board } from '@battleship/contracts';
import { AI_LEVELS, LADDERS } from '@battleship/engine';
import { Face, fetched, levelName, percent } from '@battleship/ui';
import { playersText } from '@battleship/words';
import { Account } from '../account/account';
import { CalmSea } from '../boards/calm-sea';
import { PageFrame } from '../controls/page-frame';
import { PeopleHeading } from '../people/people-heading';
import { linesOf } from './board-lines';
import { BoardTabs } from './board-tabs';

@Component({
  selector: 'bs-leaderboards-page',
  imports: [BoardTabs, CalmSea, Face, PageFrame, PeopleHeading, RouterLink],
  template: `
    <bs-page [heading]="t('leaderboards')" [awaitsServer]="!lines()" [hasOwnHeading]="true">
      <bs-people-heading of="leaderboards" />
      <bs-board-tabs [chosen]="chosen()" />
      @let isByRating = ladder() !== undefined;
      @if (lines()?.length) {
        <ol class="panel" data-testid="leaders">
          @for (line of lines(); track line.id) {
            @if (line.kind === 'level') {
              <li class="level">
                <div class="line">
                  <span class="place"></span>
                  <bs-face [of]="{ ai: line.id }" />
                  <span class="who">
                    <bdi>{{ levelName(line.id) }}</bdi>
                    <small class="quiet">{{ t('fixedRating') }}</small>
                  </span>
                  <strong class="figures">{{ line.rating }}</strong>
                </div>
              </li>
            } @else {
              @let row = line.row;
              @let isOwn = row.player.id === account.player()?.id;
              <li [class.own]="isOwn" [attr.data-medal]="line.place <= 3 ? line.place : null">
                <a class="line" [routerLink]="['/players', row.player.id]">
                  <span class="place figures">{{ line.place }}</span>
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
          }
        </ol>
      } @else if (lines()) {
        <bs-calm-sea [heading]="t('emptyBoard')">
          <p class="quiet">{{ t('beFirst') }}</p>
          <a
            class="button primary"
            [routerLink]="isByRating ? '/quick' : '/play'"
            [queryParams]="{ queue: ladder() === 'sprint' ? 'sprint' : null }"
            >{{ t(isByRating ? 'playQuickMatch' : 'playAi') }}</a
          >
        </bs-calm-sea>
      } @else {
        <p class="panel" role="status">{{ leaders.problem() || t('openingBoard') }}</p>
      }
      <p class="about quiet">{{ about() }}</p>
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
  protected readonly levelName = levelName;
  protected readonly chosen = computed<Board>(
    () => [...LADDERS, ...AI_LEVELS].find((board) => board === this.board()) ?? 'rating',
  );
  protected readonly ladder = computed(() => LADDERS.find((ladder) => ladder === this.chosen()));
  protected readonly leaders = fetched(this.chosen, (board) =>
    this.account.http.leaderboard(board),
  );
  protected readonly lines = computed(() => {
    const leaders = this.leaders.value();
    return leaders && linesOf(leaders);
  });
  protected readonly about = computed(() => {
    const ladder = this.ladder();
    return playersText(ladder ? `about.${ladder}` : 'aboutAiBoard');
  });

  constructor() {
    this.account.identify();
  }
}
