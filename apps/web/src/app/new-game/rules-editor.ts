import { ChangeDetectionStrategy, Component, computed, model } from '@angular/core';
import { armed, hasWeapons, LIMITS, PRESETS, type Rules, type ShipClass } from '@battleship/engine';
import { Icon, ShipFigure } from '@battleship/ui';
import { Minus, Plus } from '@battleship/ui/icons';
import { newGameText, shipName, weaponRuleText } from '@battleship/words';
import { Segmented, type Options } from '../controls/segmented';
import type { CustomRules } from './game-choice';
import { SIZE_OPTIONS } from '../settings/size-options';
import { WeaponsEditor } from './weapons-editor';

/** The classes on offer, longest first. */
const SHIP_CLASSES: readonly ShipClass[] = [
  { name: 'Dreadnought', length: 6 },
  ...PRESETS.classic.rules.fleet,
  { name: 'Gunboat', length: 1 },
];

@Component({
  selector: 'bs-rules-editor',
  imports: [Icon, Segmented, ShipFigure, WeaponsEditor],
  templateUrl: './rules-editor.html',
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
      gap: 12px 24px;
    }
    .settings {
      display: grid;
      align-content: start;
      gap: 10px;
    }
    .ship {
      display: grid;
      grid-template-columns: 1fr 44px 1.6em 44px;
      align-items: center;
      padding: 2px 0;
      border-top: 1px solid var(--border);
      font-size: 0.9rem;
    }
    output {
      font-weight: 600;
      text-align: center;
    }
    bs-ship {
      width: calc(var(--length) * 16px);
      height: 16px;
    }
    p {
      font-weight: 550;
    }
    .weapons {
      grid-column: 1 / -1;
      font-weight: 400;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulesEditor {
  readonly rules = model.required<CustomRules>();

  protected readonly t = newGameText;
  protected readonly weaponText = weaponRuleText;
  protected readonly icons = { Minus, Plus };
  protected readonly limits = LIMITS.ships;
  protected readonly sizes = SIZE_OPTIONS;
  protected readonly shipName = shipName;
  protected readonly contacts = computed((): Options<Rules['contact']> => [
    ['allowed', newGameText('mayTouch')],
    ['forbidden', newGameText('mayNotTouch')],
  ]);
  protected readonly turns = computed((): Options<Rules['turn']> => [
    ['alternate', newGameText('oneShot')],
    ['hit-again', newGameText('againOnHit')],
    ...(hasWeapons(this.rules()) ? [] : [['salvo', newGameText('salvo')] as const]),
  ]);
  protected readonly sinkings = computed((): Options<Rules['sinking']> => [
    ['outline', newGameText('theWreck')],
    ['name', newGameText('onlyItsName')],
  ]);

  protected readonly classes = computed(() =>
    SHIP_CLASSES.map((ship) => ({
      ship,
      count: this.rules().fleet.filter(({ name }) => name === ship.name).length,
    })),
  );

  protected change(changes: Partial<CustomRules>): void {
    this.rules.update((rules) => ({ ...rules, ...changes }));
  }

  protected mayRecount(count: number, by: 1 | -1): boolean {
    const total = this.rules().fleet.length + by;
    return count + by >= 0 && total >= this.limits.min && total <= this.limits.max;
  }

  protected recount(changed: ShipClass, count: number, by: 1 | -1): void {
    if (!this.mayRecount(count, by)) return;
    const before = this.rules().fleet;
    const fleet = SHIP_CLASSES.flatMap((ship) => {
      const sisters = before.filter(({ name }) => name === ship.name);
      return ship === changed ? [...sisters, ship].slice(0, count + by) : sisters;
    });
    // In an armed fleet a new ship brings the usual weapon, and the others keep theirs.
    const added = by === 1 && hasWeapons(this.rules()) ? fleet.lastIndexOf(changed) : -1;
    const usual = armed(fleet)[added];
    this.change({ fleet: usual ? fleet.with(added, usual) : fleet });
  }
}
