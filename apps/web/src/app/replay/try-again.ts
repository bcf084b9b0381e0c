import { messageOf } from '@battleship/words/refusals';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import type { Review } from '@battleship/ai';
import { squareIndex, type Battle, type Result, type Seat, type Square } from '@battleship/engine';
import { Board, FocusOnArrival, percent } from '@battleship/ui';
import { replayText } from '@battleship/words/replay';
import { SquareEntry } from '../controls/square-entry';

const MAX_TRIES = 5;
/** A shot within this of the best chance is not worth trying again. */
const NEAR_ENOUGH = 0.01;

/** The indexes of the shots in which a captain gave away most, in the order they were played. */
export function worstMoves({ moves }: Battle, { shots }: Review, seat: Seat): number[] {
  return shots
    .map(({ hitChance, bestChance }, index) => ({
      index,
      loss: bestChance - hitChance,
      shot: moves[index]?.shot,
      isStandIn: Boolean(moves[index]?.aimedIn.findCaptain(seat)?.former),
    }))
    .filter(({ shot, isStandIn }) => shot?.seat === seat && !shot.auto && !isStandIn)
    .filter(({ loss }) => loss > NEAR_ENOUGH)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MAX_TRIES)
    .map(({ index }) => index)
    .sort((a, b) => a - b);
}

/** Walks through a captain's worst shots, each on the board as they saw it. */
@Component({
  selector: 'bs-try-again',
  imports: [Board, FocusOnArrival, SquareEntry],
  template: `
    @if (puzzle(); as puzzle) {
      <h2 tabindex="-1" bsFocusOnArrival>
        {{ t('tryStep', { step: step() + 1, steps: worst().length }) }}
      </h2>
      <p>{{ puzzle.question }}</p>
      <bs-board
        #board
        data-testid="try-board"
        [label]="t('watersAsKnown')"
        [sector]="puzzle.sector"
        [chart]="puzzle.chart"
        [interactive]="true"
        [aim]="aim()"
        [heat]="isShown() ? puzzle.review.chances : []"
        (picked)="pick.set($event)"
        (entered)="pick.set($event)"
      />
      <p class="answer" role="status" data-testid="try-answer">{{ typo() || answer() }}</p>
      <div class="actions">
        <bs-square-entry
          [chart]="puzzle.chart"
          (typed)="type($event)"
          (arrow)="board.focus()"
          (escape)="closed.emit()"
        />
        <button type="button" class="button" (click)="closed.emit()">
          {{ t('backToReplay') }}
        </button>
        <button
          type="button"
          class="button"
          (click)="isShown.set(true); pick.set(puzzle.review.bestSquare)"
        >
          {{ t('showBest') }}
        </button>
        @if (step() + 1 < worst().length) {
          <button type="button" class="button primary" (click)="step.set(step() + 1)">
            {{ t('nextShot') }}
          </button>
        }
      </div>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template: auto auto minmax(min(20rem, 100vw - 28px), 1fr) auto auto / minmax(0, 1fr);
      gap: 6px;
      text-align: center;
    }
    .answer {
      min-height: 1.5em;
      font-weight: 600;
    }
    bs-square-entry {
      width: 5.5rem;
    }
    .actions {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 8px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TryAgain {
  /** As an onlooker saw it. */
  readonly battle = input.required<Battle>();
  readonly review = input.required<Review>();
  readonly seat = input.required<Seat>();
  readonly closed = output();

  protected readonly t = replayText;
  protected readonly worst = computed(() => worstMoves(this.battle(), this.review(), this.seat()));
  protected readonly step = linkedSignal({ source: this.worst, computation: () => 0 });
  protected readonly puzzle = computed(() => {
    const index = this.worst()[this.step()] ?? -1;
    const [move, review] = [this.battle().moves[index], this.review().shots[index]];
    if (!move || !review) return null;
    const chart = move.aimedIn.chartOf(move.shot.target);
    const question = replayText('tryQuestion', {
      move: index + 1,
      square: chart.label(move.shot.square),
      chance: percent(review.hitChance),
    });
    return {
      review,
      chart,
      question,
      sector: move.aimedIn.captain(move.shot.target).sector,
    };
  });
  protected readonly pick = linkedSignal<unknown, Square | null>({
    source: this.puzzle,
    computation: () => null,
  });
  protected readonly isShown = linkedSignal({ source: this.puzzle, computation: () => false });
  protected readonly typo = linkedSignal({
    source: () => [this.puzzle(), this.pick()],
    computation: () => '',
  });
  protected readonly aim = computed(() => [this.pick() ?? []].flat());

  protected readonly answer = computed(() => {
    const [puzzle, square] = [this.puzzle(), this.pick()];
    if (!puzzle || !square) return '';
    const { sector, chart, review } = puzzle;
    const refusal = sector.checkShot(square, chart);
    if (refusal) return messageOf(refusal);
    const chance = review.chances[squareIndex(square, sector.size)] ?? 0;
    const picked = { square: chart.label(square), chance: percent(chance) };
    if (chance >= review.bestChance - NEAR_ENOUGH) return replayText('tryBest', picked);
    return replayText(chance > review.hitChance + 1e-4 ? 'tryBetter' : 'tryNoBetter', picked);
  });

  constructor() {
    // On a phone the button that opens it is further down the page.
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => host.scrollIntoView({ block: 'nearest' }));
  }

  protected type(typed: Result<Square>): void {
    if (typed.ok) this.pick.set(typed.value);
    else this.typo.set(typed.message);
  }
}
