import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { fillLine, progressOf, withMark, type Line } from '@battleship/solitaire/plain';
import { Icon } from '@battleship/ui';
import { Check, Lightbulb, Redo2, Undo2, X } from '@battleship/ui/icons';
import { puzzleText } from '@battleship/words';
import { typedKey } from '../../controls/typed-key';
import { Dialogs } from '../../dialogs/dialogs';
import { Settings } from '../../settings/settings';
import { FleetList } from '../grid/fleet-list';
import type { Scene } from '../grid/grid-view';
import { PuzzleGrid } from '../grid/puzzle-grid';
import { SquareFace } from '../grid/square-face';
import type { Stroke } from '../grid/stroke';
import { shareMarked } from '../kept/kept-puzzle';
import { PuzzleChoices } from '../kept/puzzle-choices';
import { PuzzleStorage } from '../kept/puzzle-storage';
import { Attempt, type Opened } from './attempt';
import { Hinting } from './hinting';
import { PuzzleBar } from './puzzle-bar';
import { isFullButWrong, PuzzleFeedback, totalsOf, type Standing } from './puzzle-feedback';
import { SolvedCard } from './solved-card';

function isOnNoControl({ target }: Event): boolean {
  return target === document.body || target instanceof HTMLHeadingElement;
}

/** A puzzle in play: its grid, the fleet, a line of advice and the tools, or at the end its result. */
@Component({
  selector: 'bs-puzzle-screen',
  imports: [FleetList, Icon, PuzzleBar, PuzzleGrid, SolvedCard, SquareFace],
  templateUrl: './puzzle-screen.html',
  styleUrl: './puzzle-screen.css',
  host: {
    '[style.--shape]': 'shape()',
    '(document:keydown)': 'onKey($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleScreen {
  readonly opened = input.required<Opened>();

  private readonly grid = viewChild.required(PuzzleGrid);
  private readonly advice = viewChild<ElementRef<HTMLElement>>('advice');
  private readonly hintButton = viewChild<ElementRef<HTMLElement>>('hintButton');
  private readonly feedback = inject(PuzzleFeedback);
  private readonly dialogs = inject(Dialogs);
  private readonly settings = inject(Settings).current;
  protected readonly isNotKept = inject(PuzzleStorage).isFailing;
  protected readonly choices = inject(PuzzleChoices);
  protected readonly t = puzzleText;
  protected readonly icons = { Check, Lightbulb, Redo2, Undo2, X };
  protected readonly pens = ['water', 'ship'] as const;
  protected readonly attempt = new Attempt(this.opened);
  protected readonly hinting = new Hinting(this.attempt, (words) => this.feedback.say(words));
  /** A drag is shown as it goes, and becomes one step when it ends. */
  protected readonly sketch = signal<Stroke | null>(null);

  /** The grid's width over its height, with its totals and labels. */
  protected readonly shape = computed(() => {
    const { rows, cols } = this.attempt.puzzle();
    return (cols.length + 1.5) / (rows.length + 1.5);
  });
  protected readonly scene = computed((): Scene => {
    const [puzzle, sketch] = [this.attempt.puzzle(), this.sketch()];
    const pointing = this.hinting.shown()?.pointing ?? null;
    if (this.attempt.isOver()) {
      // It is drawn all in water, so a screen reader must not call any of it unmarked.
      const marks = this.attempt
        .marks()
        .map((line) => line.map((mark) => (mark === 'ship' ? mark : 'water')));
      return { puzzle, pointing, marks, progress: this.attempt.progress() };
    }
    if (!sketch) return { puzzle, pointing, ...this.standing() };
    const marks = withMark(puzzle, this.attempt.marks(), sketch.squares, sketch.mark);
    return { puzzle, pointing, marks, progress: progressOf(puzzle, marks) };
  });
  protected readonly trouble = computed(() => {
    if (isFullButWrong(this.standing())) return puzzleText('fullButWrong');
    if (this.attempt.progress().clashes.length > 0) return puzzleText('clash');
    const broken = totalsOf(this.standing()).find(
      ({ state }) => state === 'over' || state === 'starved',
    );
    return broken?.description ?? '';
  });
  protected readonly isUnmarked = computed(() => shareMarked(this.attempt.kept()) === 0);

  constructor() {
    // A link's puzzle may give all its ships away, and is then solved as it stands.
    afterNextRender(() => this.attempt.edit((marks) => marks));
  }

  protected mark({ squares, mark }: Stroke): void {
    this.sketch.set(null);
    this.step(() =>
      this.attempt.edit((marks) => withMark(this.attempt.puzzle(), marks, squares, mark)),
    );
  }

  protected fill(line: Line): void {
    this.step(() => this.attempt.edit((marks) => fillLine(this.attempt.puzzle(), marks, line)));
  }

  protected undo(): void {
    this.step(() => this.attempt.undo());
  }

  protected redo(): void {
    this.step(() => this.attempt.redo());
  }

  protected restart(): void {
    this.step(() => this.attempt.restart());
  }

  protected hintOrApply(): void {
    const pointing = this.hinting.shown()?.pointing;
    if (pointing) this.mark(pointing);
    else this.hinting.ask();
  }

  protected closeHint(): void {
    this.hinting.dismiss();
    this.keepFocus();
  }

  protected onKey(event: KeyboardEvent): void {
    if (this.dialogs.isOpen || this.attempt.isOver() || event.altKey) return;
    const key = typedKey(event);
    if (event.ctrlKey || event.metaKey) {
      // On a Mac, Command and Y open the browser's history.
      if (key !== 'z' && !(key === 'y' && event.ctrlKey)) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) this.redo();
      else this.undo();
    } else if (key.startsWith('arrow') && isOnNoControl(event)) {
      event.preventDefault();
      this.grid().focus();
    } else if (key === 'escape') {
      this.closeHint();
    } else if (key === 'h' && !event.repeat && this.settings().shortcuts) {
      this.hintOrApply();
    }
  }

  /** The button that closes a hint goes with the hint, and must not take the focus along. */
  private keepFocus(): void {
    if (!this.hinting.shown() && this.advice()?.nativeElement.contains(document.activeElement))
      this.hintButton()?.nativeElement.focus();
  }

  private standing(): Standing {
    return { marks: this.attempt.marks(), progress: this.attempt.progress() };
  }

  private step(take: () => void): void {
    const before = this.standing();
    take();
    this.hinting.forgetIfStale();
    this.keepFocus();
    this.feedback.tellOf(before, this.standing());
  }
}
