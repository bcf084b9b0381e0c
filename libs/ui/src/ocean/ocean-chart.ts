import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import {
  Ocean,
  type Captain,
  type Match,
  type Seat,
  type Square,
  type WeaponAim,
} from '@battleship/engine';
import { boardText } from '@battleship/words';
import { Board } from '../board/board';
import { faceOf, isFogged, type Faces } from '../board/viewpoint';
import { Face } from '../face/face';
import { SideBadge, sideColour } from '../side/side-badge';
import { SeatColour } from './seat-colour';
import { colourOf } from './colours';

/** With a `weapon`, its squares are outlined in place of a crosshair. */
export interface OceanAim extends Partial<WeaponAim> {
  readonly target: Seat;
  readonly square: Square;
}

const NO_AIM: readonly Square[] = [];
const NO_HEAT: readonly number[] = [];

/** A party's sectors as one chart under one set of coordinates, as large as its host allows. */
@Component({
  selector: 'bs-ocean',
  imports: [Board, Face, SeatColour, SideBadge],
  templateUrl: './ocean-chart.html',
  styleUrl: './ocean-chart.css',
  host: {
    '[style.--across]': 'ocean().across',
    '[style.--down]': 'ocean().down',
    '[class.sided]': 'match().hasSides',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OceanChart {
  readonly match = input.required<Match>();
  /** By seat. */
  readonly names = input.required<Readonly<Record<Seat, string>>>();
  readonly faces = input<Faces>({});
  /** The viewer's seat, if they have one. */
  readonly own = input<Seat | null>(null);
  readonly aim = input<OceanAim | null>(null);
  /** Shares to shade the sector that is aimed at with. */
  readonly heat = input<readonly number[]>(NO_HEAT);
  /** The sector in which the last shot landed, which alone stands out. */
  readonly latest = input<Seat | null>(null);

  private readonly seats = computed(() => this.match().captains.map(({ seat }) => seat), {
    equal: (a, b) => a.join() === b.join(),
  });
  private readonly rules = computed(() => this.match().rules);
  private readonly lettering = computed(() => this.match().lettering);
  protected readonly t = boardText;
  protected readonly faceOf = faceOf;
  protected readonly ocean = computed(
    () => new Ocean(this.seats().length, this.rules().size, this.rules().letters, this.lettering()),
  );

  /** These change only with the seating, so that a shot redraws one sector and not six. */
  protected readonly sectors = computed(() => {
    const ocean = this.ocean();
    return this.seats().map((seat, position) => ({
      seat,
      chart: ocean.chart(position),
      column: position % ocean.across,
      row: Math.floor(position / ocean.across),
    }));
  });
  protected readonly columnLabels = computed(() =>
    this.sectors().flatMap(({ row, chart }) => (row === 0 ? chart.columnLabels : [])),
  );
  protected readonly rowLabels = computed(() =>
    this.sectors().flatMap(({ column, chart }) => (column === 0 ? chart.rowLabels : [])),
  );

  protected readonly lit = computed(() => {
    const aim = this.aim();
    const chart = this.sectors().find(({ seat }) => seat === aim?.target)?.chart;
    return aim && chart
      ? [chart.columnLabels[aim.square.col], chart.rowLabels[aim.square.row]]
      : [];
  });
  private readonly aimed = computed(() => {
    const aim = this.aim();
    return aim && !aim.weapon ? [aim.square] : NO_AIM;
  });
  protected readonly preview = computed(() => {
    const aim = this.aim();
    return aim?.weapon ? { ...aim, weapon: aim.weapon } : null;
  });

  /** Whose turn it was before the last change, and so who fired if that was a shot. */
  private readonly shooter = linkedSignal<Match, Seat | null>({
    source: this.match,
    computation: (_, last) => last?.source.turn?.seat ?? last?.value ?? null,
  });
  /** The middle of the shooter's sector, in the rows and columns of the one under fire. */
  protected readonly gun = computed<Square | null>(() => {
    const { size } = this.rules();
    const [from, to] = [this.shooter(), this.latest()].map((wanted) =>
      this.sectors().find(({ seat }) => seat === wanted),
    );
    const middle = (sectorsAway: number): number => sectorsAway * size + (size - 1) / 2;
    return from && to
      ? { row: middle(from.row - to.row), col: middle(from.column - to.column) }
      : null;
  });

  protected colourOf({ seat, side }: Captain): string {
    return this.match().hasSides ? sideColour(side) : colourOf(seat);
  }

  /** An ally's sea is as clear as the viewer's own. */
  protected isFogged(captain: Captain): boolean {
    const own = this.own();
    return (
      isFogged(captain, own) && !(own !== null && this.match().areOnOneSide(own, captain.seat))
    );
  }

  protected heatAt(seat: Seat): readonly number[] {
    return this.aim()?.target === seat ? this.heat() : NO_HEAT;
  }

  protected aimAt(seat: Seat): readonly Square[] {
    return this.aim()?.target === seat ? this.aimed() : NO_AIM;
  }
}
