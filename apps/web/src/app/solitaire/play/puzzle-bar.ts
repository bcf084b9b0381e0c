import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import { FocusOnArrival, Icon } from '@battleship/ui';
import {
  ChevronLeft,
  CircleQuestionMark,
  EllipsisVertical,
  Plus,
  RotateCcw,
  Settings,
  Share2,
  Timer,
  TimerOff,
} from '@battleship/ui/icons';
import { puzzleListText, puzzleText } from '@battleship/words';
import { interval } from 'rxjs';
import { Menu } from '../../controls/menu';
import { menuClosed } from '../../controls/menu-closed';
import { shortDateName } from '../../daily/date-names';
import { Today } from '../../daily/today';
import { Dialogs } from '../../dialogs/dialogs';
import type { MatchAction } from '../../match/match-actions';
import { showInTab } from '../../show-in-tab';
import { PuzzleChoices } from '../kept/puzzle-choices';
import { PuzzleHelp } from '../puzzle-help';
import { kindInWords, timeInWords } from '../puzzle-words';
import { rankOf, type Attempt } from './attempt';
import { sharePuzzle } from './share-puzzle';

/** Over a puzzle: the way back, its name, the timer and a menu. */
@Component({
  selector: 'bs-puzzle-bar',
  imports: [FocusOnArrival, Icon, Menu, RouterLink],
  template: `
    <a
      class="button plain"
      [routerLink]="kept().date ? '/daily' : '/solitaire'"
      [attr.aria-label]="t('back')"
      [title]="t('back')"
      ><bs-icon [of]="icons.ChevronLeft"
    /></a>
    <div class="title">
      <h1 tabindex="-1" bsFocusOnArrival>{{ title() }}</h1>
      <p class="quiet">{{ kind() }}</p>
    </div>
    @if (!attempt().isOver()) {
      @let isHidden = choices.current().hidesTimer;
      @if (!isHidden) {
        <span class="figures" role="timer" [attr.aria-label]="t('time')">{{ time() }}</span>
      }
      <button
        type="button"
        class="button plain"
        [attr.aria-label]="t('hideTimer')"
        [attr.aria-pressed]="isHidden"
        [title]="t(isHidden ? 'showTimer' : 'hideTimer')"
        (click)="choices.change({ hidesTimer: !isHidden })"
      >
        <bs-icon [of]="isHidden ? icons.TimerOff : icons.Timer" />
      </button>
    }
    <bs-menu [label]="t('menu')">
      <bs-icon bsMenuButton [of]="icons.EllipsisVertical" />
      @for (action of actions(); track action.icon) {
        <button type="button" class="button plain" (click)="runFromMenu(action.run)">
          <bs-icon [of]="action.icon" />{{ action.label }}
        </button>
      }
    </bs-menu>
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      padding: 2px;
    }
    .title {
      flex: 1;
      min-width: 0;
    }
    h1 {
      font-size: 1.1rem;
    }
    p {
      font-size: 0.78rem;
      line-height: 1.2;
    }
    [role='timer'] {
      font-size: 1.1rem;
      font-weight: 600;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleBar {
  readonly attempt = input.required<Attempt>();
  readonly restarted = output();

  private readonly dialogs = inject(Dialogs);
  private readonly router = inject(Router);
  private readonly today = inject(Today).date;
  private readonly tick = toSignal(interval(250));
  protected readonly choices = inject(PuzzleChoices);
  protected readonly t = puzzleText;
  protected readonly icons = { ChevronLeft, EllipsisVertical, Timer, TimerOff };
  protected readonly kept = computed(() => this.attempt().kept());
  protected readonly kind = computed(() => kindInWords(this.kept()));
  protected readonly title = computed(() => {
    const { date } = this.kept();
    if (date === null) return puzzleText('solitaire');
    return date === this.today()
      ? puzzleListText('daily')
      : puzzleText('dailyOf', { date: shortDateName(date) });
  });
  protected readonly time = computed(() => {
    this.tick();
    return timeInWords(this.attempt().stopwatch.read());
  });
  protected readonly actions = computed((): MatchAction[] => [
    {
      label: puzzleText(this.attempt().isOver() ? 'playAgain' : 'restart'),
      icon: RotateCcw,
      run: () => this.restarted.emit(),
    },
    { label: puzzleText('newPuzzle'), icon: Plus, run: () => this.makeAnother() },
    { label: puzzleText('share'), icon: Share2, run: () => sharePuzzle(this.kept(), this.dialogs) },
    {
      label: puzzleText('howToPlay'),
      icon: CircleQuestionMark,
      run: () => this.dialogs.open(PuzzleHelp, null, 'first-heading'),
    },
    { label: puzzleText('settings'), icon: Settings, run: () => this.dialogs.settings() },
  ]);

  constructor() {
    showInTab(this.title);
  }

  protected runFromMenu(run: () => unknown): void {
    void menuClosed().then(run);
  }

  private makeAnother(): void {
    const queryParams = rankOf({ puzzle: this.attempt().puzzle(), kept: this.kept() });
    void this.router.navigate(['/solitaire/new'], { queryParams });
  }
}
