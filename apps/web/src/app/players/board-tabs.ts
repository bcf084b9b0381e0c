import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Board } from '@battleship/contracts';
import { AI_LEVELS, LADDERS } from '@battleship/engine';
import { Face, Icon, levelName } from '@battleship/ui';
import { Bot, Trophy, Zap } from '@battleship/ui/icons';
import { playersText } from '@battleship/words';
import { ladderName } from './ladder-name';

/** The way to each leaderboard: by each rating, or against one AI level. */
@Component({
  selector: 'bs-board-tabs',
  imports: [Face, Icon, RouterLink],
  template: `
    <nav [attr.aria-label]="t('whichBoard')">
      @for (board of ladders; track board) {
        <a
          class="ladder"
          [routerLink]="[]"
          [queryParams]="{ board }"
          [replaceUrl]="true"
          [attr.aria-current]="board === chosen() ? 'true' : null"
        >
          <span class="emblem"><bs-icon [of]="icons[board]" /></span>{{ ladderName(board) }}
        </a>
      }
      @for (board of levels; track board) {
        <a
          [routerLink]="[]"
          [queryParams]="{ board }"
          [replaceUrl]="true"
          [attr.aria-current]="board === chosen() ? 'true' : null"
        >
          <bs-face [of]="{ ai: board }" />{{ levelName(board) }}
        </a>
      }
    </nav>
  `,
  styles: `
    nav {
      --face: clamp(1.75rem, 5vh, 2rem);
      display: grid;
      grid-template-columns: repeat(12, 1fr);
      gap: 2px;
    }
    a {
      display: flex;
      grid-column: span 3;
      flex-direction: column;
      align-items: center;
      justify-content: center;
      gap: 2px 6px;
      min-height: 44px;
      padding: 4px 2px;
      border: 1px solid transparent;
      border-radius: 12px;
      color: var(--text-quiet);
      font-size: clamp(0.78rem, 3.4vw, 0.95rem);
      font-weight: 550;
      text-decoration: none;
    }
    .ladder {
      grid-column: span 4;
      flex-direction: row;
    }
    a:hover {
      background: var(--surface);
    }
    [aria-current] {
      border-color: var(--border-strong);
      background: var(--surface-raised);
      color: var(--text);
    }
    .emblem {
      display: grid;
      flex: none;
      place-content: center;
      width: var(--face);
      height: var(--face);
      border: 1.5px solid var(--border-strong);
      border-radius: 50%;
      font-size: 0.9rem;
    }
    @media (min-width: 660px) {
      nav {
        display: flex;
      }
      a {
        flex: auto;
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
  protected readonly ladders = LADDERS;
  protected readonly levels = AI_LEVELS;
  protected readonly icons = { rating: Trophy, sprint: Zap, bots: Bot };
  protected readonly ladderName = ladderName;
  protected readonly levelName = levelName;
}
