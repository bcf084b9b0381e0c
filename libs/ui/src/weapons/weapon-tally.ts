import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Armament } from '@battleship/engine';
import { boardText } from '@battleship/words';
import { Icon } from '../icon/icon';
import { weaponIcon, weaponName } from './weapon-icon';

/** Such as "Torpedo, 2 left". */
export function armamentInWords({ weapon, left, isLost }: Armament): string {
  const name = weaponName(weapon);
  return isLost ? boardText('weapon.lost', { weapon }) : boardText('weapon.left', { name, left });
}

/** How many uses a captain has left of each weapon. It takes its size from the font. */
@Component({
  selector: 'bs-weapon-tally',
  imports: [Icon],
  template: `
    @for (armament of weapons(); track armament.weapon) {
      @let text = inWords(armament);
      <span
        role="img"
        class="figures"
        [class.spent]="armament.left === 0"
        [class.lost]="armament.isLost"
        [attr.aria-label]="text"
        [title]="text"
      >
        <bs-icon [of]="iconOf(armament.weapon)" /><b>{{ armament.left }}</b>
      </span>
    }
  `,
  styles: `
    :host {
      display: inline-flex;
      gap: 0.45em;
      line-height: 1;
    }
    span {
      position: relative;
      display: flex;
      align-items: center;
      gap: 0.12em;
    }
    b {
      font-weight: 600;
    }
    .spent {
      color: var(--text-quiet);
    }
    .spent bs-icon {
      opacity: 0.5;
    }
    .lost b {
      visibility: hidden;
    }
    /* Struck through as its ship is in the roster. */
    .lost::after {
      content: '';
      position: absolute;
      inset: calc(50% - 0.06em) auto calc(50% - 0.06em) -0.1em;
      width: 1.4em;
      background: var(--danger);
      rotate: -20deg;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WeaponTally {
  readonly weapons = input.required<readonly Armament[]>();

  protected readonly iconOf = weaponIcon;
  protected readonly inWords = armamentInWords;
}
