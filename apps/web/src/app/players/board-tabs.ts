import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Board } from '@battleship/contracts';
import { AI_LEVELS } from '@battleship/engine';
import { Face, Icon, levelName } from '@battleship/ui';
import { Trophy } from '@battleship/ui/icons';
import { playersText } from '@battleship/words/players';

/** The way to each leaderboard: by rating, or against one AI level. */
@Component({
  selector: 'bs-board-tabs',
  imports: [Face, Icon, RouterLink],
  template: `
    <nav [attr.aria-label]="t('whichBoard')">
      @for (board of boards; track board) {
        <a
          [routerLink]="[]"
          [queryParams]="{ board }"
          [replaceUrl]="true"
          [attr.aria-current]="board === chosen() ? 'true' : null"
        >
          @if (board === 'rating') {
            <span class="trophy"><bs-icon [of]="trophy" /></span>{{ t('rating') }}
          } @else {
            <bs-face [of]="{ ai: board }" />{{ levelName(board) }}
          }
        </a>
      }
    </nav>
  `,
  styles: `
    nav {
      --face: clamp(2.25rem, 7vh, 3rem);
      display: grid;
      grid-template-columns: repeat(5, 1fr);
      gap: 2px;
    }
    a {
      display: flex;
      flex-direction: column;
      align-items: center;
      justify-content: center;
      gap: 4px 8px;
      padding: 8px 2px 6px;
      border: 1px solid transparent;
      border-radius: 12px;
      color: var(--text-quiet);
      font-size: clamp(0.78rem, 3.4vw, 0.95rem);
      font-weight: 550;
      text-decoration: none;
    }
    a:hover {
      background: var(--surface);
    }
    [aria-current] {
      border-color: var(--border-strong);
      background: var(--surface-raised);
      color: var(--text);
    }
    .trophy {
      display: grid;
      place-content: center;
      width: var(--face);
      height: var(--face);
      border: 1.5px solid var(--border-strong);
      border-radius: 50%;
      font-size: 1.1rem;
    }
    @media (min-width: 660px) {
      a {
        flex-direction: row;
        padding-block: 6px;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardTabs {
  readonly chosen = input.required<Board>();
  protected readonly t = playersText;
  protected readonly boards: readonly Board[] = ['rating', ...AI_LEVELS];
  protected readonly trophy = Trophy;
  protected readonly levelName = levelName;
}
