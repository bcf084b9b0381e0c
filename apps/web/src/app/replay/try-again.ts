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
import {
  neighbours,
  squareIndex,
  type Battle,
  type Result,
  type Sector,
  type Seat,
  type Square,
} from '@battleship/engine';
import { Board, FleetRoster, FocusOnArrival, percent } from '@battleship/ui';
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

function isBesideLiveHit(sector: Sector, square: Square): boolean {
  return neighbours(square, sector.size).some(
    (next) => sector.markAt(next) === 'hit' && !sector.shipAt(next)?.isSunk,
  );
}

/** Walks through a captain's worst shots, each on the board as they saw it. */
@Component({
  selector: 'bs-try-again',
  imports: [Board, FleetRoster, FocusOnArrival, SquareEntry],
  template: `
    @if (puzzle(); as puzzle) {
      <h2 tabindex="-1" bsFocusOnArrival>
        {{ t('tryStep', { step: step() + 1, steps: worst().length }) }}
      </h2>
      <p data-testid="try-question">{{ puzzle.question }}</p>
      <bs-fleet-roster
        data-testid="try-fleet"
        [label]="t('theirFleet')"
        [ships]="puzzle.sector.ships"
      />
      <bs-board
        #board
        data-testid="try-board"
        [label]="t('watersAsKnown')"
        [sector]="puzzle.sector"
        [chart]="puzzle.chart"
        [fogged]="true"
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
      grid-template: auto auto auto minmax(12rem, 1fr) auto auto / minmax(0, 1fr);
      gap: 4px;
      font-size: 0.9rem;
      line-height: 1.3;
      text-align: center;
    }
    bs-fleet-roster {
      --roster-square: clamp(14px, 2.6vh, 22px);
      justify-self: center;
    }
    .answer {
      min-height: 2.6em;
      font-weight: 600;
    }
    bs-square-entry {
      width: 5.5rem;
    }
    .actions {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 6px;
    }
    .button {
      padding: 0 0.7em;
    }
    @media (orientation: landscape) and (max-height: 480px) {
      h2 {
        font-size: 1.1rem;
      }
      .actions {
        font-size: 0.8rem;
      }
    }
    @media (orientation: landscape) {
      :host {
        grid-template: 1fr repeat(3, auto) 1fr / minmax(0, 1fr) clamp(14rem, 40%, 20rem);
        gap: 6px 14px;
        align-items: start;
      }
      h2 {
        align-self: end;
      }
      bs-board {
        grid-area: 1 / 1 / -1;
        align-self: stretch;
      }
    }
    @media (min-width: 1000px) and (min-height: 600px) {
      :host {
        row-gap: 14px;
        font-size: 1rem;
      }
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
    const question = replayText(`tryQuestion.${move.shot.result === 'miss' ? 'miss' : 'hit'}`, {
      move: index + 1,
      square: chart.label(move.shot.square),
      chance: percent(review.hitChance),
      best: percent(review.bestChance),
    });
    return {
      review,
      chart,
      question,
      played: move.shot.square,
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
  /** Until a square is picked, the crosshair is on the shot that was played. */
  protected readonly aim = computed(() => [this.pick() ?? this.puzzle()?.played ?? []].flat());

  protected readonly answer = computed(() => {
    const [puzzle, square] = [this.puzzle(), this.pick()];
    if (!puzzle || !square) return '';
    const { sector, chart, review } = puzzle;
    const refusal = sector.checkShot(square, chart);
    if (refusal) return messageOf(refusal);
    const chance = review.chances[squareIndex(square, sector.size)] ?? 0;
    const picked = { square: chart.label(square), chance: percent(chance) };
    if (chance >= review.bestChance - NEAR_ENOUGH)
      return replayText(isBesideLiveHit(sector, square) ? 'tryBest.hit' : 'tryBest.room', picked);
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
