import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { hasWeapons, SIDES } from '@battleship/engine';
import { partySidesText as t } from '@battleship/words';
import { Segmented, type Options } from '../../controls/segmented';
import { Party } from '../party';

/** How many sides the next round has, and whether it has weapons. Choosing a number deals the sides evenly. */
@Component({
  selector: 'bs-round-options',
  imports: [Segmented],
  template: `
    <bs-segmented
      class="sides"
      [label]="t('sides')"
      [options]="counts()"
      [value]="count()"
      (valueChange)="party.send({ type: 'dealSides', sides: $event })"
    />
    @if (party.match().rules.turn !== 'salvo') {
      <bs-segmented
        [label]="t('weapons')"
        [options]="switches()"
        [value]="hasWeapons(party.match().rules)"
        (valueChange)="party.send({ type: 'setWeapons', on: $event })"
      />
    }
  `,
  styles: `
    :host {
      display: flex;
      gap: 1em;
    }
    bs-segmented {
      flex: 2 1 0;
    }
    .sides {
      flex-grow: 3.6;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundOptions {
  protected readonly t = t;
  protected readonly party = inject(Party);
  protected readonly hasWeapons = hasWeapons;
  protected readonly switches = computed((): Options<boolean> => [
    [false, t('weapons.off')],
    [true, t('weapons.on')],
  ]);
  protected readonly counts = computed(() => {
    const counts: Options<2 | 3 | null> = [
      [null, t('sides.none')],
      [2, t('sides.two')],
      [3, t('sides.three')],
    ];
    return this.party.match().captains.length < SIDES.length ? counts.slice(0, -1) : counts;
  });
  protected readonly count = computed((): 2 | 3 | null => {
    const { hasSides, sides } = this.party.match();
    if (!hasSides) return null;
    return sides.length === SIDES.length ? 3 : 2;
  });
}
