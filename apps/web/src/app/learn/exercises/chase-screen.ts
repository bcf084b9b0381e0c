import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { Chase, type ChaseExercise } from '@battleship/ai';
import { Chart, type Square } from '@battleship/engine';
import { remark } from '@battleship/ui';
import { exerciseText, listOf, messageOf } from '@battleship/words';
import { Sound } from '../../sound/sound';
import { CoachBoard } from '../frame/coach-board';
import { sayOnArrival } from '../lessons/say-on-arrival';
import { soundShot } from '../lessons/shot-sound';

/** Finding a ship with only as many shots as a pattern needs. */
@Component({
  selector: 'bs-chase-screen',
  imports: [CoachBoard],
  template: `
    @let outcome = chase().outcome;
    <bs-coach-board
      [sector]="chase().sector"
      [words]="words()"
      [detail]="refusal() || detail()"
      [tone]="outcome === 'found' ? 'good' : outcome ? 'bad' : 'plain'"
      [interactive]="!outcome"
      [marksLatest]="hasFired()"
      [pointers]="rings()"
      (chosen)="fire($event)"
    >
      @if (!outcome) {
        <p bsAside class="quiet figures" role="status" data-testid="tally">
          {{ t('tally', { shots: chase().shotsLeft, places: chase().quarry.places.length }) }}
        </p>
      }
      <button #main type="button" class="button" [class.primary]="outcome" (click)="press()">
        {{ t(outcome === 'found' ? 'next' : outcome ? 'tryAgain' : 'showMe') }}
      </button>
    </bs-coach-board>
  `,
  styleUrl: './exercise.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChaseScreen {
  readonly exercise = input.required<ChaseExercise>();
  readonly passed = output();

  private readonly sound = inject(Sound);
  private readonly board = viewChild.required(CoachBoard);
  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');
  protected readonly t = exerciseText;

  private readonly start = computed(() => Chase.of(this.exercise()));
  private readonly chart = computed(() => new Chart(this.start().sector.size, 'rows'));
  private readonly isHelped = signal(false);
  protected readonly chase = linkedSignal(this.start);
  protected readonly refusal = remark();
  protected readonly hasFired = computed(() => this.chase() !== this.start());
  /** The rest of the pattern, for as long as there are shots enough for it. */
  protected readonly rings = computed(() => {
    const { pattern, sector, shotsLeft, outcome } = this.chase();
    const rest = pattern.filter((square) => sector.markAt(square) === 'open');
    return this.isHelped() && !outcome && rest.length <= shotsLeft ? rest : [];
  });

  protected readonly words = computed(() => {
    const { outcome, quarry, pattern } = this.chase();
    const ship = quarry.ship.name;
    return outcome
      ? this.t(`outcome.${outcome}`, { ship })
      : this.t('chase', { ship, shots: pattern.length });
  });
  protected readonly detail = computed(() => {
    const [{ id }, { outcome }] = [this.exercise(), this.chase()];
    if (outcome) return this.t(outcome === 'found' ? `${id}.why` : 'gapLeft');
    const squares = this.rings().map((square) => this.chart().label(square));
    return squares.length > 0
      ? this.t('fireAt', { squares: listOf(squares) })
      : this.t(`${id}.tip`);
  });

  constructor() {
    sayOnArrival(() => ({ words: this.words(), detail: this.detail() }));
    afterNextRender(() => this.board().focus());
  }

  protected fire(square: Square): void {
    const refusal = this.chase().sector.checkShot(square, this.chart());
    this.refusal.set(refusal ? messageOf(refusal) : '');
    if (refusal) return;
    this.chase.update((chase) => chase.fire(square));
    soundShot(this.sound, this.chase().sector.impacts.at(-1));
    if (this.chase().outcome) this.main().nativeElement.focus();
  }

  /** Help starts the chase again, since stray shots leave too few for the pattern. */
  protected press(): void {
    const { outcome } = this.chase();
    if (outcome === 'found') {
      this.passed.emit();
      return;
    }
    if (!outcome) this.isHelped.set(true);
    if (this.rings().length === 0) this.chase.set(this.start());
    this.refusal.set('');
    this.board().focus(this.rings()[0]);
  }
}
