import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { squaresLeft, type Review } from '@battleship/ai';
import type { Battle, Seat } from '@battleship/engine';
import { colourOf, Face } from '@battleship/ui';
import { replayText } from '@battleship/words/replay';
import type { FaceAt } from './seat-faces';
import type { NameAt } from './seat-names';

const [WIDTH, HEIGHT] = [300, 80];
const DASHES = ['', '6 3', '2 3', '8 3 2 3', '12 3', '1 5'];

/** The ship squares that each captain has left, move by move. */
@Component({
  selector: 'bs-race-chart',
  imports: [Face],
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
    <ul class="quiet">
      @for (line of chart.lines; track line.seat) {
        <li>
          <svg viewBox="0 0 26 4" aria-hidden="true">
            <polyline
              points="0,2 26,2"
              [style.stroke]="line.colour"
              [attr.stroke-dasharray]="line.dashes"
            />
          </svg>
          <bs-face [of]="faceAt()(line.seat)" /><bdi>{{ nameAt()(line.seat) }}</bdi>
        </li>
      }
    </ul>
    @for (point of chart.turns; track point.move) {
      <button type="button" class="link" (click)="chosen.emit(point.move)">
        <bs-face [of]="point.face" />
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
    ul {
      display: flex;
      flex-wrap: wrap;
      gap: 0 14px;
      margin: 2px 0 6px;
      padding: 0;
      font-size: 0.8rem;
    }
    li svg {
      flex: none;
      width: 26px;
    }
    li,
    button {
      display: flex;
      align-items: center;
      gap: 6px;
      text-align: left;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceChart {
  readonly battle = input.required<Battle>();
  readonly turningPoints = input.required<Review['turningPoints']>();
  readonly nameAt = input.required<NameAt>();
  readonly faceAt = input.required<FaceAt>();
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
        face: this.faceAt()(seat, moves[move - 1]?.shot.version),
        name: this.nameAt()(seat, moves[move - 1]?.shot.version),
        y: y(move, seat),
        colour: colourOf(seat),
      })),
    };
  });
}
