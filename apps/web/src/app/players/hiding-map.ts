import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Chart, PRESETS, Sector } from '@battleship/engine';
import { Board, fetched } from '@battleship/ui';
import { Account } from '../account/account';

/** Where the signed-in player's ships have lain. */
@Component({
  selector: 'bs-hiding-map',
  imports: [Board],
  template: `
    @if (drawing(); as map) {
      <bs-board
        data-testid="hiding-map"
        label="How often you put a ship on each square"
        [sector]="map.sector"
        [chart]="map.chart"
        [heat]="map.shares"
      />
      <p class="quiet">
        From {{ map.fleets === 1 ? 'one fleet' : map.fleets + ' fleets' }}. The stronger the colour,
        the more often a ship lay there. Only you can see this.
      </p>
    } @else {
      <p class="quiet">
        {{ hiding.problem() || 'Finish a match, and your habits start to show here.' }}
      </p>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: end;
      gap: 12px;
      font-size: 0.875rem;
    }
    bs-board {
      width: 13.5rem;
      height: 13.5rem;
    }
    p {
      flex: 1 1 7rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HidingMap {
  private readonly account = inject(Account);
  protected readonly hiding = fetched(
    () => this.account.player()?.id,
    () => this.account.http.hidingMap(),
  );

  protected readonly drawing = computed(() => {
    const map = this.hiding.value();
    if (!map || map.fleets === 0) return null;
    const { size, fleets, counts } = map;
    return {
      fleets,
      sector: Sector.empty({ ...PRESETS.classic.rules, size }),
      chart: new Chart(size, 'rows'),
      shares: counts.map((count) => count / fleets),
    };
  });
}
