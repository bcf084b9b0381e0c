import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { HabitMove } from '@battleship/contracts';
import { day, percent, weaponName } from '@battleship/ui';
import { insightsText } from '@battleship/words';
import { SmallBoard } from '../../boards/small-board';

/** A move that shows a habit, on the board as it was aimed, as a link to that move of its replay. */
@Component({
  selector: 'bs-habit-move',
  imports: [RouterLink, SmallBoard],
  template: `
    @let move = of();
    @let size = move.position.size;
    <a [routerLink]="['/replay', move.matchId]" [queryParams]="{ move: move.move, as: move.seat }">
      <span class="board" aria-hidden="true">
        <bs-small-board name="" [of]="move.position" />
        <svg [attr.viewBox]="[0, 0, size, size]">
          <rect
            width="1"
            height="1"
            rx="0.1"
            [attr.x]="move.bestSquare.col"
            [attr.y]="move.bestSquare.row"
          />
          <path [attr.d]="cross()" />
        </svg>
      </span>
      <strong>{{ t('move', { move: move.move }) }}</strong>
      <span class="figures">{{ chances() }}</span>
      <span class="quiet">{{ day(move.finishedAt) }}</span>
    </a>
  `,
  styles: `
    a {
      display: grid;
      border-radius: 6px;
      font-size: 0.8rem;
      line-height: 1.3;
      text-decoration: none;
    }
    a:hover strong {
      text-decoration: underline;
    }
    .board {
      position: relative;
      margin-bottom: 6px;
    }
    svg {
      position: absolute;
      inset: 0;
      overflow: visible;
      forced-color-adjust: none;
    }
    rect {
      fill: var(--good);
      fill-opacity: 0.35;
      stroke: var(--good);
      stroke-width: 0.18;
    }
    path {
      stroke: var(--danger);
      stroke-linecap: round;
      stroke-width: 0.24;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HabitMoveLink {
  readonly of = input.required<HabitMove>();

  protected readonly t = insightsText;
  protected readonly day = day;
  protected readonly cross = computed(() => {
    const { row, col } = this.of().square;
    return `M${col + 0.15},${row + 0.15}l.7.7m0-.7l-.7.7`;
  });
  /** A weapon is judged by its worth, so its chance of a hit would not say what was wrong. */
  protected readonly chances = computed(() => {
    const { weapon, hitChance, bestChance } = this.of();
    return weapon
      ? weaponName(weapon)
      : insightsText('chances', { own: percent(hitChance), best: percent(bestChance) });
  });
}
