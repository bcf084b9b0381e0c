import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { fetched, moment, rulesName } from '@battleship/ui';
import { playersText } from '@battleship/words/players';
import { Account } from '../account/account';
import { CaptainName } from './captain-name';

/** One page of a player's finished matches. */
@Component({
  selector: 'bs-match-history',
  imports: [CaptainName, RouterLink],
  template: `
    @let known = history.value();
    @if (known && known.matches.length > 0) {
      <ul class="rows" data-testid="history">
        @for (match of known.matches; track match.id) {
          <li>
            <a [routerLink]="['/replay', match.id]">
              <strong [class]="match.result">{{
                match.result ? t(match.result === 'won' ? 'won' : 'lost') : t('notCounted')
              }}</strong>
              <span class="what">
                <span class="rivals">
                  @for (captain of match.captains; track captain.seat) {
                    @if (captain.seat !== match.seat) {
                      <bs-captain-name [of]="captain" />
                    } @else if (captain.bot) {
                      <span class="tag">{{ t('playedByTheirBot') }}</span>
                    }
                  }
                </span>
                <small class="quiet">{{ rulesName(match) }} · {{ moment(match.finishedAt) }}</small>
              </span>
              @if (match.ratingChange !== null) {
                <span class="figures">{{
                  match.ratingChange < 0 ? '−' + -match.ratingChange : '+' + match.ratingChange
                }}</span>
              }
            </a>
          </li>
        }
      </ul>
    } @else {
      <p class="quiet">
        {{ history.problem() || (known ? t('noMatches') : t('openingLog')) }}
      </p>
    }
    @if (known && (known.pages > 1 || page() > 1)) {
      <nav [attr.aria-label]="t('pagesOfMatches')">
        @if (page() > 1) {
          <a class="button" [routerLink]="[]" [queryParams]="{ page: page() - 1 }">{{
            t('newer')
          }}</a>
        }
        <span class="quiet figures">{{ t('page', { page: page(), pages: known.pages }) }}</span>
        @if (page() < known.pages) {
          <a class="button" [routerLink]="[]" [queryParams]="{ page: page() + 1 }">{{
            t('older')
          }}</a>
        }
      </nav>
    }
  `,
  styles: `
    strong {
      flex: none;
      width: 4.2em;
      line-height: 1.1;
    }
    .won {
      color: var(--good);
    }
    .lost {
      color: var(--danger);
    }
    .rivals {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      column-gap: 12px;
      min-width: 0;
    }
    nav {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 16px;
      margin-top: 12px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchHistory {
  readonly playerId = input.required<string>();
  readonly page = input.required<number>();

  private readonly http = inject(Account).http;
  protected readonly t = playersText;
  protected readonly history = fetched(
    () => ({ id: this.playerId(), page: this.page() }),
    ({ id, page }) => this.http.history(id, page),
  );

  protected readonly moment = moment;
  protected readonly rulesName = rulesName;
}
