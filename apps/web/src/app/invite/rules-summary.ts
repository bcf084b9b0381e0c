import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Invitation, Terms } from '@battleship/contracts';
import { isCustom, Sector } from '@battleship/engine';
import { FleetRoster, Icon, rulesName, weaponIcon } from '@battleship/ui';
import { inviteText, weaponRuleText } from '@battleship/words';
import { carriedBy } from '../new-game/carried-weapons';

/** The terms of a match, for somebody who is about to agree to them. */
@Component({
  selector: 'bs-rules-summary',
  imports: [FleetRoster, Icon],
  template: `
    <strong>{{ title() }}</strong>
    <bs-fleet-roster [label]="t('theFleet')" [ships]="ships()" />
    @if (weapons().length > 0) {
      <ul [attr.aria-label]="weaponText('weapons')">
        @for (each of weapons(); track each.weapon) {
          <li [title]="each.carriers"><bs-icon [of]="iconOf(each.weapon)" />{{ each.title }}</li>
        }
      </ul>
    }
    <p class="quiet">{{ terms() }}</p>
    @if (of().pastDailyLimit) {
      <p class="quiet">{{ t('pastDailyLimit') }}</p>
    }
  `,
  styles: `
    :host {
      --roster-square: clamp(18px, 3vh, 24px);
      display: grid;
      gap: 8px;
    }
    ul {
      display: flex;
      flex-wrap: wrap;
      gap: 2px 12px;
      margin: 0;
      padding: 0;
      font-size: 0.875rem;
    }
    li {
      display: flex;
      align-items: center;
      gap: 4px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulesSummary {
  readonly of = input.required<Terms & Partial<Pick<Invitation, 'bestOf'>>>();

  protected readonly t = inviteText;
  protected readonly weaponText = weaponRuleText;
  protected readonly iconOf = weaponIcon;
  protected readonly weapons = computed(() => carriedBy(this.of().rules.fleet));
  protected readonly ships = computed(() => Sector.empty(this.of().rules).ships);
  protected readonly title = computed(() => {
    const { preset, rules, rated, bestOf } = this.of();
    const name = rulesName({ preset, custom: isCustom(preset, rules), size: rules.size, rated });
    return bestOf ? inviteText('series', { rules: name, bestOf }) : name;
  });
  protected readonly terms = computed(() => {
    const { turn, contact, sinking, clockSeconds: seconds, daysPerTurn: days } = this.of().rules;
    const clock = seconds === null ? inviteText('noClock') : inviteText('clock', { seconds });
    return [
      inviteText(`turn.${turn}`),
      inviteText(`contact.${contact}`),
      inviteText(`sinking.${sinking}`),
      days ? inviteText('days', { days }) : clock,
    ].join(' ');
  });
}
