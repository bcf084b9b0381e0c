import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { dailyPuzzle } from '@battleship/solitaire/plain';
import { Icon } from '@battleship/ui';
import { Check, ChevronRight } from '@battleship/ui/icons';
import { puzzleListText } from '@battleship/words';
import { Today } from '../../daily/today';
import { SmallGrid } from './small-grid';
import { PuzzleShelf } from '../kept/puzzle-shelf';
import { kindInWords, stateInWords } from '../puzzle-words';

/** Today's puzzle, and how far the player has come with it. It is not made until it is opened. */
@Component({
  selector: 'bs-puzzle-card',
  imports: [Icon, RouterLink, SmallGrid],
  template: `
    <a data-testid="puzzle-card" routerLink="/solitaire/daily">
      <bs-small-grid class="picture" [of]="kept()" />
      <span class="what">
        <strong>{{ t('daily') }}</strong>
        <span class="quiet">{{ kind() }}</span>
        <span class="quiet">{{ state() }}</span>
      </span>
      @if (isSolved()) {
        <bs-icon class="solved" [of]="icons.Check" />
      }
      <bs-icon [of]="icons.ChevronRight" />
    </a>
  `,
  styleUrl: '../../daily/day-card.css',
  styles: '.solved { margin-right: -6px; color: var(--good); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleCard {
  private readonly today = inject(Today).date;
  private readonly shelf = inject(PuzzleShelf);
  protected readonly t = puzzleListText;
  protected readonly icons = { Check, ChevronRight };
  protected readonly kept = computed(() => this.shelf.dailyOf(this.today()));
  protected readonly isSolved = computed(() => typeof this.kept()?.solvedInMs === 'number');
  protected readonly state = computed(() => stateInWords(this.kept()));
  protected readonly kind = computed(() => {
    const { size, level } = dailyPuzzle(this.today());
    return kindInWords({ width: size, height: size, level });
  });
}
