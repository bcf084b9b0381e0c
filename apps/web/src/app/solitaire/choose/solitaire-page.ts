import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  Injector,
  signal,
  viewChild,
  viewChildren,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { ENDLESS_SIZES, fleetFor, LEVELS, type Level } from '@battleship/solitaire/plain';
import { Icon, ShipFigure } from '@battleship/ui';
import { CircleQuestionMark, Play, X } from '@battleship/ui/icons';
import { puzzleListText, puzzleText } from '@battleship/words';
import { PageFrame } from '../../controls/page-frame';
import { Segmented, type Options } from '../../controls/segmented';
import { shortDateName } from '../../daily/date-names';
import { Today } from '../../daily/today';
import { Dialogs } from '../../dialogs/dialogs';
import { SmallGrid } from '../cards/small-grid';
import { isUnderWay, type KeptPuzzle } from '../kept/kept-puzzle';
import { PuzzleChoices } from '../kept/puzzle-choices';
import { PuzzleShelf } from '../kept/puzzle-shelf';
import { PuzzleStorage } from '../kept/puzzle-storage';
import { PuzzleCard } from '../cards/puzzle-card';
import { PuzzleHelp } from '../puzzle-help';
import { kindInWords, puzzleLevelName, stateInWords, timeInWords } from '../puzzle-words';

const SHOWN_AT_FIRST = 3;

/** Today's puzzle, a new one of any size and level, those under way, and the best times. */
@Component({
  selector: 'bs-solitaire-page',
  imports: [Icon, PageFrame, PuzzleCard, RouterLink, Segmented, ShipFigure, SmallGrid],
  templateUrl: './solitaire-page.html',
  styleUrl: './solitaire-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SolitairePage {
  private readonly links = viewChildren<ElementRef<HTMLElement>>('link');
  private readonly start = viewChild<ElementRef<HTMLElement>>('start');
  private readonly injector = inject(Injector);
  private readonly shelf = inject(PuzzleShelf);
  private readonly dialogs = inject(Dialogs);
  private readonly today = inject(Today).date;
  protected readonly choices = inject(PuzzleChoices);
  protected readonly storage = inject(PuzzleStorage);
  protected readonly t = puzzleText;
  protected readonly icons = { CircleQuestionMark, Play, X };
  protected readonly stateOf = stateInWords;

  protected readonly sizes = computed((): Options<number> =>
    ENDLESS_SIZES.map((size) => [size, puzzleListText('size', { width: size, height: size })]),
  );
  protected readonly levels = computed((): Options<Level> =>
    LEVELS.map((level) => [level, puzzleLevelName(level)]),
  );
  protected readonly fleet = computed(() =>
    fleetFor(this.choices.current().size).map((length) => ({ name: '', length })),
  );

  private readonly showsAll = signal(false);
  /** Today's has its card. */
  protected readonly underWay = computed(() =>
    this.shelf.puzzles().filter((kept) => isUnderWay(kept) && kept.date !== this.today()),
  );
  protected readonly shown = computed(() =>
    this.underWay().slice(0, this.showsAll() ? Infinity : SHOWN_AT_FIRST),
  );

  protected nameOf(kept: KeptPuzzle): string {
    return kept.date
      ? puzzleText('dailyOf', { date: shortDateName(kept.date) })
      : kindInWords(kept);
  }

  protected bestOf(size: number, level: Level): string | null {
    const ms = this.shelf.bestMs(size, level);
    return ms === undefined ? null : timeInWords(ms);
  }

  protected showAll(): void {
    this.showsAll.set(true);
    this.focusRow(SHOWN_AT_FIRST);
  }

  protected help(): void {
    void this.dialogs.open(PuzzleHelp, null, 'first-heading');
  }

  protected async giveUp(kept: KeptPuzzle): Promise<void> {
    const isSure = await this.dialogs.confirm(() => ({
      title: puzzleText('drop.title'),
      consequence: puzzleText('drop.consequence'),
      action: puzzleText('drop.action'),
      keep: puzzleText('drop.keep'),
    }));
    if (!isSure) return;
    const row = this.shown().findIndex(({ code }) => code === kept.code);
    // Only its marks go: that it was solved, timed or hinted at is not forgotten.
    this.shelf.change(kept, (now) =>
      now.ending ? now : { ...now, marks: now.marks.replace(/[a-z]/g, '-') },
    );
    this.focusRow(row);
  }

  /** For when the button that had the focus has gone. With no rows left, Start takes it. */
  private focusRow(row: number): void {
    const focus = (): void =>
      (this.links()[row] ?? this.links().at(-1) ?? this.start())?.nativeElement.focus();
    afterNextRender(focus, { injector: this.injector });
  }
}
