import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { squaresLeft, type Review } from '@battleship/ai';
import type { Battle, Captain, Seat, Side } from '@battleship/engine';
import { colourOf, Face, SideBadge, sideColour } from '@battleship/ui';
import { replayText, sideName } from '@battleship/words';
import type { FaceAt } from '../seat-faces';
import type { NameAt } from '../seat-names';

const [WIDTH, HEIGHT] = [300, 80];
const DASHES = ['', '6 3', '2 3', '8 3 2 3', '12 3', '1 5'];

/** A side or, where there are none, a captain. */
interface Runner {
  readonly side: Side;
  readonly name: string;
  readonly face: ReturnType<FaceAt>;
  readonly colour: string;
}

/** The ship squares that each captain, or each side, has left, move by move. */
@Component({
  selector: 'bs-race-chart',
  imports: [Face, SideBadge],
  template: `
    @let chart = drawing();
    <svg
      viewBox="-6 -6 312 92"
      role="img"
      [attr.aria-label]="t(hasSides() ? 'raceChart.sides' : 'raceChart')"
    >
      <path class="axis" d="M0 0v80h300" />
      <path class="now" [attr.d]="'M' + chart.x(current()) + ' 0v80'" />
      @for (line of chart.lines; track line.side) {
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
      @for (line of chart.lines; track line.side) {
        <li>
          <svg viewBox="0 0 26 4" aria-hidden="true">
            <polyline
              points="0,2 26,2"
              [style.stroke]="line.colour"
              [attr.stroke-dasharray]="line.dashes"
            />
          </svg>
          @if (hasSides()) {
            <bs-side-badge aria-hidden="true" [side]="line.side" />
          } @else {
            <bs-face [of]="line.face" />
          }
          <bdi>{{ line.name }}</bdi>
        </li>
      }
    </ul>
    @for (point of chart.turns; track point.move) {
      <button type="button" class="link" (click)="chosen.emit(point.move)">
        @if (hasSides()) {
          <bs-side-badge aria-hidden="true" [side]="point.side" />
        } @else {
          <bs-face [of]="point.face" />
        }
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
  protected readonly hasSides = computed(() => this.battle().opening.hasSides);
  protected readonly drawing = computed(() => {
    const { opening, moves } = this.battle();
    const { hasSides, sides } = opening;
    const positions = [opening, ...moves.map(({ after }) => after)];
    // The fleet of one who has resigned no longer keeps their side afloat.
    const counts = ({ resignation }: Captain): boolean => !hasSides || resignation === null;
    const left = (move: number, side: Side): number =>
      (positions[move] ?? opening).captains
        .filter((captain) => captain.side === side && counts(captain))
        .reduce((sum, captain) => sum + squaresLeft(captain), 0);
    const most = Math.max(1, ...sides.map(({ side }) => left(0, side)));
    const x = (move: number): number => (WIDTH * move) / Math.max(1, moves.length);
    const y = (move: number, side: Side): number => HEIGHT * (1 - left(move, side) / most);
    const runnerIn = (seat: Seat, version?: number): Runner => {
      const { side } = opening.captain(seat);
      const face = this.faceAt()(seat, version);
      return hasSides
        ? { side, face, name: sideName(side), colour: sideColour(side) }
        : { side, face, name: this.nameAt()(seat, version), colour: colourOf(seat) };
    };
    return {
      x,
      lines: sides.map(({ side, captains: [first] }) => ({
        ...runnerIn(first?.seat ?? side),
        dashes: DASHES[side],
        points: positions.map((_, move) => `${x(move)},${y(move, side)}`).join(' '),
      })),
      turns: this.turningPoints().map(({ move, seat }) => {
        const runner = runnerIn(seat, moves[move - 1]?.act.version);
        return { ...runner, move, y: y(move, runner.side) };
      }),
    };
  });
}
