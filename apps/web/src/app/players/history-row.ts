import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { History } from '@battleship/contracts';
import { moment, nameOf, rulesName } from '@battleship/ui';
import { playersText } from '@battleship/words/players';
import { SmallBoard } from '../boards/small-board';
import { CaptainName } from '../captains/captain-name';
import { ResultMark } from './result-mark';

/** A finished match with its final position, as a link to its replay. */
@Component({
  selector: 'bs-history-row',
  imports: [CaptainName, ResultMark, RouterLink, SmallBoard],
  template: `
    @let match = of();
    <a [routerLink]="['/replay', match.id]">
      <span class="what">
        <span class="verdict">
          <bs-result-mark [of]="match.result" />
          <strong>{{
            match.result ? t(match.result === 'won' ? 'won' : 'lost') : t('notCounted')
          }}</strong>
          @if (match.ratingChange !== null) {
            <span class="figures" [class]="match.result">{{
              match.ratingChange < 0 ? '−' + -match.ratingChange : '+' + match.ratingChange
            }}</span>
          }
        </span>
        <span class="rivals">
          @for (captain of match.captains; track captain.seat) {
            @if (captain.seat !== match.seat) {
              <bs-captain-name [of]="captain" />
            } @else if (captain.bot && !captain.player?.bot) {
              <span class="tag">{{ t('playedByTheirBot') }}</span>
            }
          }
        </span>
        <small class="quiet"
          ><span>{{ rules() }}</span
          ><span>{{ moment(match.finishedAt) }}</span></small
        >
      </span>
      <span class="boards">
        @for (board of boards(); track board.sector.seat) {
          <bs-small-board [of]="board.sector" [name]="board.name" />
        } @empty {
          <small class="quiet">{{ t('noPosition') }}</small>
        }
      </span>
    </a>
  `,
  styleUrl: './history-row.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HistoryRow {
  readonly of = input.required<History['matches'][number]>();

  protected readonly t = playersText;
  protected readonly moment = moment;
  protected readonly rules = computed(() =>
    rulesName({ ...this.of(), rated: this.of().rated && this.of().result !== null }),
  );
  /** The player's own sector comes after their rivals', as in battle. */
  protected readonly boards = computed(() => {
    const { captains, position, seat } = this.of();
    return captains
      .flatMap((captain) => {
        const sector = position?.sectors.find((each) => each.seat === captain.seat);
        return sector ? [{ sector, name: nameOf(captain) }] : [];
      })
      .sort((a, b) => Number(a.sector.seat === seat) - Number(b.sector.seat === seat));
  });
}
