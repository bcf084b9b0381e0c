import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Invitation, Terms } from '@battleship/contracts';
import { isCustom, Sector } from '@battleship/engine';
import { FleetRoster, rulesName } from '@battleship/ui';
import { inviteText } from '@battleship/words/invite';

/** The terms of a match, for somebody who is about to agree to them. */
@Component({
  selector: 'bs-rules-summary',
  imports: [FleetRoster],
  template: `
    <strong>{{ title() }}</strong>
    <bs-fleet-roster [label]="t('theFleet')" [ships]="ships()" />
    <p class="quiet">{{ terms() }}</p>
    @if (of().pastDailyLimit) {
      <p class="quiet">{{ t('pastDailyLimit') }}</p>
    }
  `,
  styles: ':host { display: grid; gap: 8px; --roster-square: clamp(18px, 3vh, 24px); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulesSummary {
  readonly of = input.required<Terms & Partial<Pick<Invitation, 'bestOf'>>>();

  protected readonly t = inviteText;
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
