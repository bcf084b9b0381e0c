import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { answersTo, drawnSector, LastShip, type Question } from '@battleship/ai';
import { allSquares, Chart, sameSquare, type Square } from '@battleship/engine';
import { exerciseText, messageOf } from '@battleship/words';
import { Sound } from '../../sound/sound';
import { CoachBoard } from '../frame/coach-board';
import { sayOnArrival } from '../lessons/say-on-arrival';
import { PlaceCounts } from './place-counts';

/** Choosing one square by the room that the last ship has there. Any number of tries are allowed. */
@Component({
  selector: 'bs-question-screen',
  imports: [CoachBoard, PlaceCounts],
  template: `
    <bs-coach-board
      [sector]="quarry().sector"
      [words]="said().words"
      [detail]="said().detail"
      [tone]="isRight() ? 'good' : pick() ? 'bad' : 'plain'"
      [interactive]="!isRight()"
      [marksLatest]="false"
      [heat]="isShown() ? chances() : []"
      [aim]="isShown() ? [] : picks()"
      [pointers]="isRight() ? picks() : []"
      (chosen)="choose($event)"
    >
      <bs-place-counts bsOnBoard [of]="isShown() ? quarry() : null" />
      @if (isShown()) {
        <p bsAside class="quiet">{{ t('counts') }}</p>
      }
      <button #main type="button" class="button" [class.primary]="isRight()" (click)="press()">
        {{ t(isRight() ? 'next' : 'showMe') }}
      </button>
    </bs-coach-board>
  `,
  styleUrl: './exercise.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuestionScreen {
  readonly question = input.required<Question>();
  readonly passed = output();

  private readonly sound = inject(Sound);
  private readonly board = viewChild.required(CoachBoard);
  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');
  protected readonly t = exerciseText;

  protected readonly quarry = computed(() => new LastShip(drawnSector(this.question())));
  protected readonly chances = computed(() => this.quarry().chances);
  private readonly chart = computed(() => new Chart(this.quarry().sector.size, 'rows'));
  private readonly answers = computed(() => answersTo(this.question(), this.quarry()));
  private readonly isHelped = signal(false);
  protected readonly pick = signal<Square | null>(null);
  protected readonly picks = computed(() => [this.pick() ?? []].flat());
  protected readonly isRight = computed(() =>
    this.picks().some((pick) => this.answers().some((answer) => sameSquare(answer, pick))),
  );
  protected readonly isShown = computed(() => this.isRight() || this.isHelped());

  private readonly asked = computed(() => {
    const { id } = this.question();
    if (id !== 'afterHit' && id !== 'edgeHit') return this.t(`${id}.ask`);
    const { sector } = this.quarry();
    const hit = allSquares(sector.size).find((square) => sector.markAt(square) === 'hit');
    return this.t(`${id}.ask`, { square: hit ? this.chart().label(hit) : '' });
  });

  /** The question stays in view until it is answered. */
  protected readonly said = computed(() => {
    const { t } = this;
    const [{ id, goal }, quarry, pick] = [this.question(), this.quarry(), this.pick()];
    const words = this.asked();
    if (!pick) return { words, detail: t(this.isHelped() ? `choose.${goal}` : `${id}.tip`) };
    const refusal = quarry.sector.checkShot(pick, this.chart());
    if (refusal) return { words, detail: messageOf(refusal) };
    const facts = {
      ship: quarry.ship.name,
      square: this.chart().label(pick),
      count: quarry.placesOver(pick),
      all: quarry.places.length,
    };
    if (this.isRight()) return { words: t('right', facts), detail: t(`${id}.why`) };
    if (facts.count === 0) return { words, detail: t('noRoom', facts) };
    return { words, detail: t(goal === 'fewest' ? 'tooMany' : 'tooFew', facts) };
  });

  constructor() {
    sayOnArrival(this.said);
    afterNextRender(() => this.board().focus());
  }

  protected choose(square: Square): void {
    this.pick.set(square);
    this.sound.play(this.isRight() ? 'turn' : 'place');
    if (this.isRight()) this.main().nativeElement.focus();
  }

  protected press(): void {
    if (this.isRight()) {
      this.passed.emit();
      return;
    }
    this.isHelped.set(true);
    this.pick.set(null);
    this.board().focus(this.answers()[0]);
  }
}
