import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Chart, PRESETS, Sector } from '@battleship/engine';
import { Board, fetched } from '@battleship/ui';
import { playersText } from '@battleship/words';
import { Account } from '../account/account';

/** Where the signed-in player's ships have lain. */
@Component({
  selector: 'bs-hiding-map',
  imports: [Board],
  template: `
    @if (drawing(); as map) {
      <bs-board
        data-testid="hiding-map"
        [label]="t('hidingMap')"
        [sector]="map.sector"
        [chart]="map.chart"
        [heat]="map.shares"
      />
      <p class="quiet">
        {{ t('aboutHiding', { fleets: map.fleets }) }}
      </p>
    } @else {
      <p class="quiet">
        {{ hiding.problem() || t('noHidingYet') }}
      </p>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 12px;
      font-size: 0.875rem;
    }
    bs-board {
      justify-self: center;
      width: 15.5rem;
      max-width: 100%;
      height: 15.5rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HidingMap {
  private readonly account = inject(Account);
  protected readonly t = playersText;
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
