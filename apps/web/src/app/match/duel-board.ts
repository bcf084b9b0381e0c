import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
  viewChild,
} from '@angular/core';
import type { Square } from '@battleship/engine';
import { Board, FleetRoster } from '@battleship/ui';
import { matchText } from '@battleship/words/match';
import { ZoomToggle } from '../controls/zoom-toggle';
import type { Duel } from './duel';

/** One side of a duel: its heading, its board and what is left of its fleet. */
@Component({
  selector: 'bs-duel-board',
  imports: [Board, FleetRoster, ZoomToggle],
  template: `
    <div class="heading">
      <h2>{{ heading() ?? t(side() === 'own' ? 'fleet.own' : 'fleet.enemy') }}</h2>
      <bs-zoom-toggle #zoom [size]="interactive() && !isMinor() ? captain().sector.size : 0" />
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
      [label]="t(side() === 'own' ? 'board.own' : 'board.enemy')"
      [sector]="captain().sector"
      [chart]="chart()"
      [aim]="aim()"
      [interactive]="interactive()"
      [zoomed]="zoom.isZoomed()"
      (picked)="picked.emit($event)"
      (entered)="entered.emit($event)"
    />
    <bs-fleet-roster
      [label]="t(side() === 'own' ? 'ships.own' : 'ships.enemy')"
      [ships]="captain().sector.ships"
    />
  `,
  styleUrl: './duel-board.css',
  host: { '[class.minor]': 'isMinor()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DuelBoard {
  readonly duel = input.required<Duel>();
  readonly side = input.required<'own' | 'enemy'>();
  readonly heading = input<string>();
  readonly aim = input<readonly Square[]>([]);
  readonly interactive = input(false);
  /** Whether it is the small map, on a screen too narrow for two boards. */
  readonly isMinor = input(false);
  readonly picked = output<Square>();
  readonly entered = output<Square>();
  readonly board = viewChild.required(Board);

  protected readonly t = matchText;
  protected readonly captain = computed(() =>
    this.side() === 'own' ? this.duel().me : this.duel().rival,
  );
  protected readonly chart = computed(() => this.duel().match.chartOf(this.captain().seat));
}
