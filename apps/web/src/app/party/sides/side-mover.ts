import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Icon } from '@battleship/ui';
import { ArrowUpDown } from '@battleship/ui/icons';
import { partySidesText as t, sideName } from '@battleship/words';
import { Party, type ListedCaptain } from '../party';

/** Moves a captain on to the next side. From a sofa, another side's badge by a name would be taken for their own. */
@Component({
  selector: 'bs-side-mover',
  imports: [Icon],
  template: `
    <button
      type="button"
      class="button plain"
      [attr.aria-label]="label()"
      [title]="label()"
      (click)="party.send({ type: 'setSide', seat: member().captain.seat, side: next() })"
    >
      <bs-icon [of]="arrows" />
    </button>
  `,
  styles: `
    :host {
      display: flex;
    }
    .button {
      min-width: 36px;
      min-height: 36px;
      padding: 0;
      color: var(--text-quiet);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SideMover {
  readonly member = input.required<ListedCaptain>();

  protected readonly party = inject(Party);
  protected readonly arrows = ArrowUpDown;
  protected readonly next = computed(() => {
    const own = this.member().captain.side;
    const others = this.party.match().sides.flatMap(({ side }) => (side === own ? [] : [side]));
    return others.find((side) => side > own) ?? others[0] ?? (own === 0 ? 1 : 0);
  });
  protected readonly label = computed(() =>
    t('move', { name: this.member().name, side: sideName(this.next()) }),
  );
}
