import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  viewChild,
} from '@angular/core';
import type { Square, WeaponAim } from '@battleship/engine';
import { Board, Face, FleetRoster, nameOf, WeaponTally, type Suggested } from '@battleship/ui';
import { matchText, onlookerScreenText } from '@battleship/words';
import { ZoomToggle } from '../controls/zoom-toggle';
import type { Duel } from './duel';
import { MatchSession } from './match-session';

/** One side of a duel: its heading, its board and what is left of its fleet. */
@Component({
  selector: 'bs-duel-board',
  imports: [Board, Face, FleetRoster, WeaponTally, ZoomToggle],
  template: `
    <div class="heading">
      @if (!captain().isQuarry) {
        <bs-face [of]="named()" />
      }
      <h2>
        @if (side() === 'own' && !byName()) {
          {{ heading() ?? t('fleet.own') }}
        } @else {
          <bdi>{{ heading() ?? nameOf(named()) }}</bdi>
        }
      </h2>
      <bs-zoom-toggle #zoom [size]="isMajor() ? captain().sector.size : 0" />
      <span class="quiet figures" [attr.data-testid]="side() + '-afloat'">
        {{
          t('afloat', {
            afloat: captain().sector.shipsAfloat,
            ships: captain().sector.ships.length,
          })
        }}
      </span>
    </div>
    <bs-board
      [attr.data-testid]="side() + '-board'"
      [label]="labelOf('board')"
      [sector]="captain().sector"
      [fogged]="side() === 'enemy' && !isAlly()"
      [chart]="chart()"
      [aim]="aim()"
      [preview]="preview()"
      [tentative]="tentative()"
      [suggestions]="suggestions()"
      [orders]="orders()"
      [interactive]="interactive()"
      [zoomed]="zoom.isZoomed()"
      (picked)="picked.emit($event)"
      (entered)="entered.emit($event)"
      (pointed)="pointed.emit($event)"
    />
    <div class="fleet">
      <bs-fleet-roster [label]="labelOf('ships')" [ships]="captain().sector.ships" />
      @if (weapons().length > 0) {
        <bs-weapon-tally data-testid="rival-weapons" [weapons]="weapons()" />
      }
    </div>
  `,
  styleUrl: './duel-board.css',
  host: { '[class.major]': 'isMajor()', '[class.minor]': 'isMinor()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DuelBoard {
  readonly duel = input.required<Duel>();
  readonly side = input.required<'own' | 'enemy'>();
  readonly heading = input<string>();
  /** For a screen that both captains read, where no side is "yours". */
  readonly byName = input(false);
  readonly aim = input<readonly Square[]>([]);
  readonly preview = input<WeaponAim | null>(null);
  readonly tentative = input<WeaponAim | null>(null);
  readonly suggestions = input<readonly Suggested[]>([]);
  /** Whether the other captain is on the viewer's side, so that their sea is clear too. */
  readonly isAlly = input(false);
  readonly orders = input<readonly Square[]>([]);
  readonly interactive = input(false);
  /** In a battle one board has most of the room, and the other is small: on a phone, a mere map. */
  readonly isMajor = input(false);
  readonly isMinor = input(false);
  readonly picked = output<Square>();
  readonly entered = output<Square>();
  readonly pointed = output<Square | null>();
  readonly board = viewChild.required(Board);

  private readonly session = inject(MatchSession);
  protected readonly t = matchText;
  protected readonly nameOf = nameOf;
  protected readonly captain = computed(() =>
    this.side() === 'own' ? this.duel().me : this.duel().rival,
  );
  protected readonly named = computed(() => this.session.named(this.captain()));
  protected readonly chart = computed(() => this.duel().match.chartOf(this.captain().seat));
  /** The viewer's own are in the picker. */
  protected readonly weapons = computed(() => {
    const { match, rival } = this.duel();
    return this.side() === 'enemy' && match.phase === 'battle' ? match.weaponsOf(rival.seat) : [];
  });

  protected labelOf(part: 'board' | 'ships'): string {
    if (this.byName()) return onlookerScreenText(part, { name: nameOf(this.named()) });
    return matchText(part === 'board' ? `board.${this.side()}` : `ships.${this.side()}`);
  }
}
