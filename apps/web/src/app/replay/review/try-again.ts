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
import type { Means, Review } from '@battleship/ai';
import { hasWeapons, type Battle, type Result, type Seat, type Square } from '@battleship/engine';
import { Board, FleetRoster, FocusOnArrival, remark } from '@battleship/ui';
import { replayText } from '@battleship/words';
import { Segmented, type Options } from '../../controls/segmented';
import { SquareEntry } from '../../controls/square-entry';
import { meansInWords, Retry, worstMoves } from './retry';

/** Walks through a captain's worst moves, each on the board as they saw it. */
@Component({
  selector: 'bs-try-again',
  imports: [Board, FleetRoster, FocusOnArrival, Segmented, SquareEntry],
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
        [preview]="preview()"
        [heat]="isShown() ? puzzle.review.chances : []"
        (picked)="pick.set($event)"
        (entered)="pick.set($event)"
      />
      @if (options().length > 0) {
        <bs-segmented [label]="t('tryWith')" [options]="options()" [(value)]="means" />
      }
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
        <button type="button" class="button" (click)="showBest(puzzle)">
          {{ t('showBest') }}
        </button>
        @if (step() + 1 < worst().length) {
          <button type="button" class="button primary" (click)="step.set(step() + 1)">
            {{ t(isArmed() ? 'nextMove' : 'nextShot') }}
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
    :host(.choosing) {
      grid-template-rows: auto auto auto minmax(9rem, 1fr) auto auto auto;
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
      .actions,
      p:not(:lang(en)) {
        font-size: 0.8rem;
      }
    }
    @media (orientation: landscape) {
      :host {
        grid-template: 1fr repeat(3, auto) 1fr / minmax(0, 1fr) clamp(14rem, 40%, 20rem);
        gap: 6px 14px;
        align-items: start;
      }
      :host(.choosing) {
        grid-template-rows: 1fr repeat(4, auto) 1fr;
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
  host: { '[class.choosing]': 'options().length > 0' },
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
    return move && review ? new Retry(index + 1, move, review) : null;
  });
  protected readonly isArmed = computed(() => hasWeapons(this.battle().opening.rules));
  protected readonly options = computed(
    (): Options<Means> => this.puzzle()?.options.map((means) => [means, meansInWords(means)]) ?? [],
  );
  protected readonly means = linkedSignal<Retry | null, Means>({
    source: this.puzzle,
    computation: (puzzle) => puzzle?.played.means ?? {},
  });
  protected readonly pick = linkedSignal<unknown, Square | null>({
    source: this.puzzle,
    computation: () => null,
  });
  protected readonly isShown = linkedSignal({ source: this.puzzle, computation: () => false });
  protected readonly typo = remark(() => [this.puzzle(), this.pick(), this.means()]);
  /** Until a square is picked, it is the one that was played. */
  private readonly square = computed(() => {
    const puzzle = this.puzzle();
    return puzzle?.pointed(this.means(), this.pick() ?? puzzle.played.square);
  });
  protected readonly aim = computed(() =>
    this.means().weapon ? [] : [this.square() ?? []].flat(),
  );
  protected readonly preview = computed(() => {
    const [{ weapon, direction }, square] = [this.means(), this.square()];
    return weapon && square ? { weapon, direction, square } : null;
  });

  protected readonly answer = computed(() => {
    const [puzzle, means, square] = [this.puzzle(), this.means(), this.square()];
    if (!puzzle || !square) return '';
    const isAsPlayed =
      this.pick() === null && (!puzzle.review.use || means === puzzle.played.means);
    return isAsPlayed ? '' : puzzle.answerTo(means, square);
  });

  constructor() {
    // On a phone the button that opens it is further down the page.
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => host.scrollIntoView({ block: 'nearest' }));
  }

  protected showBest(puzzle: Retry): void {
    this.isShown.set(true);
    this.means.set(puzzle.bestMeans);
    this.pick.set(puzzle.review.bestSquare);
  }

  protected type(typed: Result<Square>): void {
    if (typed.ok) this.pick.set(typed.value);
    else this.typo.set(typed.message);
  }
}
