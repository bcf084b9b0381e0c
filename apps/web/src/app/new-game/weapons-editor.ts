import { ChangeDetectionStrategy, Component, computed, model, signal } from '@angular/core';
import { armed, hasWeapons, unarmed, USES, WEAPONS, type ShipClass } from '@battleship/engine';
import { Icon, weaponIcon, weaponName } from '@battleship/ui';
import { shipName, weaponRuleText } from '@battleship/words';

/** Switches weapons on for a custom fleet, and chooses the one that each ship carries. */
@Component({
  selector: 'bs-weapons-editor',
  imports: [Icon],
  template: `
    <label>
      <input type="checkbox" [checked]="isOn()" (change)="toggle()" />
      <strong>{{ t('switch') }}</strong>
      <small>{{ t('aboutSwitch') }}</small>
    </label>
    @if (isOn()) {
      <div class="ships">
        @for (row of rows(); track $index; let index = $index) {
          <div class="ship">
            <span>{{ row.name }}</span>
            @if (row.weapon; as weapon) {
              <bs-icon [of]="iconOf(weapon)" />
            }
            <select
              #list
              class="input"
              [attr.aria-label]="row.label"
              (change)="give(index, list.value)"
            >
              <option value="" [selected]="!row.weapon">{{ t('none') }}</option>
              @for (option of options(); track option.weapon) {
                <option [value]="option.weapon" [selected]="option.weapon === row.weapon">
                  {{ option.label }}
                </option>
              }
            </select>
          </div>
        }
      </div>
    }
  `,
  styleUrl: './choices.css',
  styles: `
    :host {
      display: grid;
      gap: 8px;
    }
    .ships {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
      gap: 4px 24px;
    }
    .ship {
      display: flex;
      align-items: center;
      gap: 8px;
      font-size: 0.9rem;
      line-height: 1.15;
    }
    span {
      flex: 1;
    }
    select {
      flex: none;
      width: 8.9rem;
      padding: 0 4px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WeaponsEditor {
  readonly fleet = model.required<readonly ShipClass[]>();

  protected readonly t = weaponRuleText;
  protected readonly iconOf = weaponIcon;
  /** So that the list stays when its last weapon is taken off, for another to be chosen. */
  private readonly isKeptOpen = signal(false);
  protected readonly isOn = computed(
    () => this.isKeptOpen() || hasWeapons({ fleet: this.fleet() }),
  );
  protected readonly options = computed(() =>
    WEAPONS.map((weapon) => ({
      weapon,
      label: this.t('uses', { name: weaponName(weapon), uses: USES[weapon] }),
    })),
  );
  /** Sister ships are numbered, since each has a weapon of its own. */
  protected readonly rows = computed(() =>
    this.fleet().map(({ name: ship, weapon }, index, fleet) => {
      const count = (ships: readonly ShipClass[]): number =>
        ships.filter(({ name }) => name === ship).length;
      const number = count(fleet.slice(0, index + 1));
      const hasSister = count(fleet) > 1;
      return {
        weapon,
        name: hasSister ? this.t('sister', { ship, number }) : shipName(ship),
        label: this.t(hasSister ? 'weaponOf.sister' : 'weaponOf', { ship, number }),
      };
    }),
  );

  protected toggle(): void {
    const wasOn = this.isOn();
    this.isKeptOpen.set(false);
    this.fleet.update(wasOn ? unarmed : armed);
  }

  protected give(ship: number, chosen: string): void {
    const weapon = WEAPONS.find((each) => each === chosen);
    this.isKeptOpen.set(true);
    this.fleet.update((fleet) =>
      fleet.map((own, index) =>
        index === ship ? { name: own.name, length: own.length, ...(weapon && { weapon }) } : own,
      ),
    );
  }
}
