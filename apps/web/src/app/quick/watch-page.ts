import { ChangeDetectionStrategy, Component, computed, inject, viewChild } from '@angular/core';
import { RouterLink } from '@angular/router';
import { fetched, Icon } from '@battleship/ui';
import { FolderOpen } from '@battleship/ui/icons';
import { quickText } from '@battleship/words';
import { Account } from '../account/account';
import { CalmSea } from '../boards/calm-sea';
import { MatchCards } from '../boards/match-cards';
import { PageFrame } from '../controls/page-frame';
import { LiveMatches } from './live-matches';

@Component({
  selector: 'bs-watch-page',
  imports: [CalmSea, Icon, LiveMatches, MatchCards, PageFrame, RouterLink],
  template: `
    <bs-page [heading]="t('watch')" [awaitsServer]="!live.hasCards()">
      <bs-live-matches #live [limit]="30" />
      @if (!live.hasCards()) {
        @if (live.cards() && !live.problem()) {
          <bs-calm-sea [heading]="t('allQuiet')">
            <p class="quiet">{{ t('noLiveMatches') }}</p>
            <a class="button primary" routerLink="/quick">{{ t('startOne') }}</a>
          </bs-calm-sea>
        } @else {
          <p class="panel" role="status">{{ live.problem() || t('looking') }}</p>
        }
      }
      <!-- What lies under the live matches waits for them, so that it is not pushed down. -->
      @if (live.cards() || live.problem()) {
        @if (finished().length > 0) {
          <h2>{{ t('recentlyFinished') }}</h2>
          <bs-match-cards data-testid="recent-matches" [of]="finished()" />
        }
        <div class="other">
          <p class="quiet">{{ t('aboutWatching') }}</p>
          @if (live.hasCards()) {
            <a class="button" routerLink="/quick">{{ t('startOne') }}</a>
          }
          <a class="button" routerLink="/replay"
            ><bs-icon [of]="folder" />{{ t('openMatchFile') }}</a
          >
        </div>
      }
    </bs-page>
  `,
  styles: `
    :host {
      --page-width: 70rem;
    }
    h2 {
      margin-top: 12px;
      font-size: 1.25rem;
    }
    .other {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 8px;
      font-size: 0.9rem;
    }
    .other p {
      flex: 1 1 20rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WatchPage {
  private readonly http = inject(Account).http;
  private readonly live = viewChild(LiveMatches);
  private readonly recent = fetched(
    () => 'recent',
    () => this.http.call('GET matches/recent'),
  );
  protected readonly t = quickText;
  protected readonly folder = FolderOpen;
  /** Without any that ended on this page, which have their cards already. */
  protected readonly finished = computed(() => {
    const shown = new Set(
      this.live()
        ?.cards()
        ?.map(({ id }) => id),
    );
    return this.recent.value()?.matches.filter(({ id }) => !shown.has(id)) ?? [];
  });
}
