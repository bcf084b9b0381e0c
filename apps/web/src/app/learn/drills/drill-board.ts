import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  Injector,
  input,
  output,
  viewChild,
} from '@angular/core';
import { judge, sectorOf, type Drill } from '@battleship/ai';
import { Chart, type Square } from '@battleship/engine';
import { percent, remark, ShipPosition, SquareMark } from '@battleship/ui';
import { drillText, messageOf } from '@battleship/words';
import { Sound } from '../../sound/sound';
import { CoachBoard } from '../frame/coach-board';
import { isSecondTap } from '../frame/second-tap';
import { questionInWords, reasonInWords, verdictInWords } from './drill-words';

/**
 * One drill: the question or, once there is an answer, the heat map and the reason. `bsNote` content
 * goes under those, and the rest among the buttons.
 */
@Component({
  selector: 'bs-drill-board',
  imports: [CoachBoard, ShipPosition, SquareMark],
  templateUrl: './drill-board.html',
  styleUrl: './drill-board.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DrillBoard {
  readonly drill = input.required<Drill>();
  readonly answer = input<Square | null>(null);
  /** What was fired in the match that it comes from. */
  readonly fired = input<Square | null>(null);
  /** An open square, chosen while there was no answer. */
  readonly answered = output<{ readonly square: Square; readonly isRight: boolean }>();

  private readonly sound = inject(Sound);
  private readonly board = viewChild.required(CoachBoard);
  protected readonly t = drillText;
  protected readonly sector = computed(() => sectorOf(this.drill().position));
  private readonly chart = computed(
    () => new Chart(this.sector().size, this.sector().rules.letters),
  );
  protected readonly hint = computed(() => questionInWords(this.sector()));
  protected readonly isSettling = isSecondTap(() => this.drill().position);
  /** Why the last square could not be taken as an answer. */
  protected readonly slip = remark(this.drill);

  protected readonly shown = computed(() => {
    const [drill, answer, fired, chart] = [this.drill(), this.answer(), this.fired(), this.chart()];
    if (!answer) return null;
    const { isRight, bestSquare } = judge(drill, answer);
    const marks = [
      ['best', bestSquare],
      ['answer', answer],
      ['fired', fired],
    ] as const;
    return {
      isRight,
      verdict: verdictInWords(drill, answer, chart),
      reason: reasonInWords(drill, answer, chart),
      aim: [answer],
      pointers: [bestSquare],
      legend: marks.flatMap(([mark, square]) =>
        square
          ? [{ mark, label: chart.label(square), chance: percent(judge(drill, square).chance) }]
          : [],
      ),
    };
  });

  constructor() {
    // The keyboard's cursor starts each question in the middle. The last board may have been larger.
    const injector = inject(Injector);
    effect(() => {
      const middle = Math.floor((this.sector().size - 1) / 2);
      if (this.answer()) return;
      const focus = (): void => {
        // On a page that has just opened, a ring round one square would pass for a hint.
        if (document.activeElement instanceof HTMLHeadingElement) return;
        this.board().focus({ row: middle, col: middle });
      };
      afterNextRender(focus, { injector });
    });
  }

  protected choose(square: Square): void {
    if (this.answer()) return;
    const refusal = this.sector().checkShot(square, this.chart());
    this.slip.set(refusal ? messageOf(refusal) : '');
    if (refusal) return;
    const { isRight } = judge(this.drill(), square);
    this.sound.play(isRight ? 'turn' : 'splash');
    this.answered.emit({ square, isRight });
  }
}
