import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { History, NamedCaptain } from '@battleship/contracts';
import { moment, nameOf, rulesName, SideBadge } from '@battleship/ui';
import { playersText, sideName } from '@battleship/words';
import { SmallBoard } from '../boards/small-board';
import { CaptainName } from '../captains/captain-name';
import { ResultMark } from './result-mark';

/** A finished match with its final position, as a link to its replay. */
@Component({
  selector: 'bs-history-row',
  imports: [CaptainName, ResultMark, RouterLink, SideBadge, SmallBoard],
  template: `
    @let match = of();
    <a [routerLink]="['/replay', match.id]">
      <span class="what">
        <span class="verdict">
          <bs-result-mark [of]="match.result" />
          <strong>{{ verdict() }}</strong>
          @if (match.ratingChange !== null) {
            <span class="figures" [class]="match.result">{{
              match.ratingChange < 0 ? '−' + -match.ratingChange : '+' + match.ratingChange
            }}</span>
          }
        </span>
        @for (group of groups(); track group.side) {
          <span class="rivals">
            @if (group.side !== undefined) {
              <bs-side-badge [side]="group.side" />
              <span class="quiet">{{ t(group.side === ownSide() ? 'allies' : 'rivals') }}</span>
            }
            @for (captain of group.captains; track captain.seat) {
              @if (captain.seat !== match.seat) {
                <bs-captain-name [of]="captain" />
              } @else if (captain.bot && !captain.player?.bot) {
                <span class="tag">{{ t('playedByTheirBot') }}</span>
              }
            }
          </span>
        }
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
  protected readonly ownSide = computed(
    () => this.of().captains.find(({ seat }) => seat === this.of().seat)?.side,
  );
  protected readonly verdict = computed(() => {
    const [{ result }, side] = [this.of(), this.ownSide()];
    if (!result) return playersText('notCounted');
    return side === undefined
      ? playersText(result === 'won' ? 'won' : 'lost')
      : playersText(`${result}.side`, { side: sideName(side) });
  });
  /** By side, the player's own first unless they were alone on it. With no sides there is one group. */
  protected readonly groups = computed(() => {
    const { captains, seat } = this.of();
    const others = captains.filter((captain) => captain.seat !== seat);
    const sides =
      this.ownSide() === undefined ? [undefined] : [...new Set(others.map(({ side }) => side))];
    return sides
      .map((side) => ({ side, captains: captains.filter((captain) => captain.side === side) }))
      .sort((a, b) => Number(b.side === this.ownSide()) - Number(a.side === this.ownSide()));
  });
  /** The player's own sector comes after their rivals' and their allies', as in battle. */
  protected readonly boards = computed(() => {
    const { captains, position, seat } = this.of();
    const nearness = (captain: NamedCaptain): number =>
      Number(captain.side === this.ownSide()) + Number(captain.seat === seat);
    return captains
      .toSorted((a, b) => nearness(a) - nearness(b))
      .flatMap((captain) => {
        const sector = position?.sectors.find((each) => each.seat === captain.seat);
        return sector ? [{ sector, name: nameOf(captain) }] : [];
      });
  });
}
