import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { squaresLeft, type Review } from '@battleship/ai';
import type { Battle, Seat } from '@battleship/engine';
import { SeatColour, colourOf } from '@battleship/ui';
import { replayText } from '@battleship/words/replay';
import type { NameAt } from './seat-names';

const [WIDTH, HEIGHT] = [300, 80];
const DASHES = ['', '6 3', '2 3', '8 3 2 3', '12 3', '1 5'];

/** The ship squares that each captain has left, move by move. */
@Component({
  selector: 'bs-race-chart',
  imports: [SeatColour],
  template: `
    @let chart = drawing();
    <svg viewBox="-6 -6 312 92" role="img" [attr.aria-label]="t('raceChart')">
      <path class="axis" d="M0 0v80h300" />
      <path class="now" [attr.d]="'M' + chart.x(current()) + ' 0v80'" />
      @for (line of chart.lines; track line.seat) {
        <polyline
          [attr.points]="line.points"
          [style.stroke]="line.colour"
          [attr.stroke-dasharray]="line.dashes"
        />
      }
      @for (point of chart.turns; track point.move) {
        <circle
          r="4.5"
          [attr.cx]="chart.x(point.move)"
          [attr.cy]="point.y"
          [style.fill]="point.colour"
        />
      }
    </svg>
    @for (point of chart.turns; track point.move) {
      <button type="button" class="link" (click)="chosen.emit(point.move)">
        <bs-seat-colour [seat]="point.seat" />
        {{ t('takesLead', { move: point.move, name: point.name }) }}
      </button>
    }
  `,
  styles: `
    :host {
      display: grid;
    }
    path,
    polyline {
      fill: none;
      stroke-linejoin: round;
    }
    polyline {
      stroke-width: 2;
    }
    .axis {
      stroke: var(--border-strong);
    }
    .now {
      stroke: var(--accent-line);
    }
    circle {
      stroke: var(--text);
      stroke-width: 1.5;
    }
    button {
      display: flex;
      align-items: center;
      gap: 8px;
      text-align: left;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceChart {
  readonly battle = input.required<Battle>();
  readonly turningPoints = input.required<Review['turningPoints']>();
  readonly nameAt = input.required<NameAt>();
  readonly current = input.required<number>();
  readonly chosen = output<number>();

  protected readonly t = replayText;
  protected readonly drawing = computed(() => {
    const { opening, moves } = this.battle();
    const positions = [opening, ...moves.map(({ after }) => after)];
    const most = Math.max(1, ...opening.captains.map(squaresLeft));
    const x = (move: number): number => (WIDTH * move) / Math.max(1, moves.length);
    const y = (move: number, seat: Seat): number =>
      HEIGHT * (1 - squaresLeft((positions[move] ?? opening).captain(seat)) / most);
    return {
      x,
      lines: opening.captains.map(({ seat }) => ({
        seat,
        colour: colourOf(seat),
        dashes: DASHES[seat],
        points: positions.map((_, move) => `${x(move)},${y(move, seat)}`).join(' '),
      })),
      turns: this.turningPoints().map(({ move, seat }) => ({
        move,
        seat,
        name: this.nameAt()(seat, moves[move - 1]?.shot.version),
        y: y(move, seat),
        colour: colourOf(seat),
      })),
    };
  });
}
