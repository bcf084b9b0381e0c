import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { Board } from '@battleship/contracts';
import { AI_LEVELS } from '@battleship/engine';
import { fetched, levelName } from '@battleship/ui';
import { playersText } from '@battleship/words/players';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { Segmented, type Options } from '../controls/segmented';

@Component({
  selector: 'bs-leaderboards-page',
  imports: [PageFrame, RouterLink, Segmented],
  template: `
    <bs-page [heading]="t('leaderboards')">
      <bs-segmented
        [label]="t('whichBoard')"
        [options]="boards()"
        [value]="chosen()"
        (valueChange)="choose($event)"
      />
      <section class="panel">
        @let rows = leaders.value()?.rows;
        @if (rows?.length) {
          <table class="table" data-testid="leaders">
            <thead>
              <tr>
                <th scope="col">{{ t('place') }}</th>
                <th scope="col">{{ t('player') }}</th>
                @if (chosen() === 'rating') {
                  <th scope="col" class="number">{{ t('rating') }}</th>
                }
                <th scope="col" class="number">{{ t('wins') }}</th>
                <th scope="col" class="number">{{ t('losses') }}</th>
              </tr>
            </thead>
            <tbody>
              @for (row of rows; track row.player.id) {
                <tr [class.own]="row.player.id === account.player()?.id">
                  <td>{{ $index + 1 }}</td>
                  <th scope="row">
                    <a [routerLink]="['/players', row.player.id]"
                      ><bdi>{{ row.player.name }}</bdi></a
                    >
                  </th>
                  @if (chosen() === 'rating') {
                    <td class="number">{{ row.rating }}{{ row.provisional ? '?' : '' }}</td>
                  }
                  <td class="number">{{ row.won }}</td>
                  <td class="number">{{ row.played - row.won }}</td>
                </tr>
              }
            </tbody>
          </table>
        } @else {
          <p role="status">
            {{ leaders.problem() || (rows ? t('emptyBoard') : t('openingBoard')) }}
          </p>
        }
        <p class="quiet">
          @if (chosen() === 'rating') {
            {{ t('aboutRatingBoard') }}
          } @else {
            {{ t('aboutAiBoard') }}
          }
        </p>
      </section>
    </bs-page>
  `,
  styles:
    '.own { background: var(--accent-wash); } p.quiet { font-size: 0.875rem; } tbody th { width: 100%; overflow-wrap: anywhere; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LeaderboardsPage {
  /** From the query. */
  readonly board = input<string>();

  private readonly router = inject(Router);
  protected readonly t = playersText;
  protected readonly account = inject(Account);
  protected readonly boards = computed((): Options<Board> => [
    ['rating', playersText('rating')],
    ...AI_LEVELS.map((level) => [level, levelName(level)] as const),
  ]);
  protected readonly chosen = computed<Board>(
    () => AI_LEVELS.find((level) => level === this.board()) ?? 'rating',
  );
  protected readonly leaders = fetched(this.chosen, (board) =>
    this.account.http.leaderboard(board),
  );

  constructor() {
    this.account.identify();
  }

  protected choose(board: Board): void {
    void this.router.navigate([], { queryParams: { board }, replaceUrl: true });
  }
}
