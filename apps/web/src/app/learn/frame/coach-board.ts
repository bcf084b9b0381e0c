import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  output,
  viewChild,
} from '@angular/core';
import { Chart, type Result, type Sector, type Square } from '@battleship/engine';
import { Board, FleetRoster } from '@battleship/ui';
import { coachText } from '@battleship/words';
import { SquareEntry } from '../../controls/square-entry';
import { canZoom, ZoomToggle } from '../../controls/zoom-toggle';
import { Settings } from '../../settings/settings';
import { CoachWords, type Tone } from './coach-words';
import { isSecondTap } from './second-tap';
import { SquarePointer } from './square-pointer';

/**
 * A position to play: the board, the ships that are left, the coach's words, and the content's
 * buttons. `bsOnBoard` content lies over the squares, and `bsAside` content under the words.
 */
@Component({
  selector: 'bs-coach-board',
  imports: [Board, CoachWords, FleetRoster, SquareEntry, SquarePointer, ZoomToggle],
  template: `
    <div class="fleet">
      <span class="quiet" aria-hidden="true">{{ fleetName() }}</span>
      <bs-fleet-roster data-testid="coach-fleet" [label]="fleetName()" [ships]="sector().ships" />
    </div>
    <bs-board
      data-testid="coach-board"
      [label]="label() ?? t(fogged() ? 'theirWaters' : 'yourWaters')"
      [sector]="sector()"
      [chart]="chart()"
      [fogged]="fogged()"
      [interactive]="interactive()"
      [marksLatest]="marksLatest()"
      [aim]="aim()"
      [heat]="heat()"
      [zoomed]="isZoomed()"
      (picked)="choose($event)"
      (entered)="choose($event)"
    >
      <bs-square-pointer [squares]="pointers()" />
      <ng-content select="[bsOnBoard]" />
    </bs-board>
    <div class="talk">
      <bs-coach-words [words]="words()" [detail]="typo() || detail()" [tone]="tone()" />
      <ng-content select="[bsAside]" />
    </div>
    <div class="actions" [class.settling]="isSettling()">
      @if (interactive()) {
        <bs-square-entry [chart]="chart()" (typed)="type($event)" (arrow)="focus()" />
        <bs-zoom-toggle [size]="sector().size" />
      }
      <ng-content />
    </div>
  `,
  styleUrl: './coach-board.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CoachBoard {
  readonly sector = input.required<Sector>();
  readonly words = input.required<string>();
  readonly detail = input('');
  readonly tone = input<Tone>('plain');
  /** The board's name, if it is not simply their waters or yours. */
  readonly label = input<string>();
  readonly fogged = input(true);
  readonly interactive = input(true);
  readonly marksLatest = input(true);
  readonly aim = input<readonly Square[]>([]);
  readonly heat = input<readonly number[]>([]);
  /** Squares to ring. */
  readonly pointers = input<readonly Square[]>([]);
  /** Changes when the buttons change their meaning, if they do so other than with `interactive`. */
  readonly stage = input('');
  /** A square that was tapped, entered or typed, whether or not it is open. */
  readonly chosen = output<Square>();

  private readonly settings = inject(Settings).current;
  private readonly board = viewChild.required(Board);
  private readonly rules = computed(() => this.sector().rules);
  protected readonly t = coachText;
  protected readonly isSettling = isSecondTap(() => [this.interactive(), this.stage()]);
  /** With nothing to tap, the whole chart is shown. */
  protected readonly isZoomed = computed(
    () => this.interactive() && canZoom(this.sector().size) && this.settings().zoom,
  );
  protected readonly chart = computed(() => new Chart(this.rules().size, this.rules().letters));
  protected readonly fleetName = computed(() =>
    coachText(this.fogged() ? 'theirShips' : 'yourShips'),
  );
  protected readonly typo = linkedSignal({
    source: () => [this.sector(), this.words(), this.detail()],
    computation: () => '',
  });

  focus(square?: Square): void {
    this.board().focus(square);
  }

  protected choose(square: Square): void {
    this.typo.set('');
    if (this.interactive()) this.chosen.emit(square);
  }

  protected type(typed: Result<Square>): void {
    if (typed.ok) this.choose(typed.value);
    else this.typo.set(typed.message);
  }
}
