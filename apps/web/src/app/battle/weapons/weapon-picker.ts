import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { Armament, Weapon } from '@battleship/engine';
import { armamentInWords, Icon, weaponDescription, weaponIcon, weaponName } from '@battleship/ui';
import { X } from '@battleship/ui/icons';
import { arsenalText } from '@battleship/words';

/** A captain's weapons, with the uses that each has left. Pressing the chosen one puts it away. */
@Component({
  selector: 'bs-weapon-picker',
  imports: [Icon],
  template: `
    @for (armament of weapons(); track armament.weapon) {
      @let weapon = armament.weapon;
      @let isChosen = weapon === chosen();
      <button
        type="button"
        [attr.data-testid]="'weapon-' + weapon"
        [class.lost]="armament.isLost"
        [attr.aria-label]="inWords(armament)"
        [attr.aria-pressed]="isChosen"
        [attr.aria-disabled]="armament.left === 0 || !isOffered()"
        [class.spent]="armament.left === 0"
        [title]="isChosen ? t('putAway') : describe(weapon)"
        (click)="picked.emit(isChosen ? null : weapon)"
      >
        <span class="face">
          <bs-icon [of]="iconOf(weapon)" />
          @if (!armament.isLost) {
            <b class="figures">{{ armament.left }}</b>
          }
        </span>
        <span class="name">{{ nameOf(weapon) }}</span>
        @if (isChosen) {
          <bs-icon class="put-away" [of]="cross" />
        }
      </button>
    }
  `,
  styleUrl: './weapon-picker.css',
  host: { role: 'group', '[attr.aria-label]': "t('weapons')" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WeaponPicker {
  readonly weapons = input.required<readonly Armament[]>();
  readonly chosen = input.required<Weapon | null>();
  /** Whether one may be chosen now. */
  readonly isOffered = input(true);
  /** `null` for a plain shot. A weapon with no uses left comes too, so that the screen can say why not. */
  readonly picked = output<Weapon | null>();

  protected readonly t = arsenalText;
  protected readonly describe = weaponDescription;
  protected readonly cross = X;
  protected readonly iconOf = weaponIcon;
  protected readonly nameOf = weaponName;
  protected readonly inWords = armamentInWords;
}
