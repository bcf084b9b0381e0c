import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Terms } from '@battleship/contracts';
import { isCustom } from '@battleship/engine';
import { rulesName } from '@battleship/ui';
import { challengeText, inviteText, listOf, weaponRuleText } from '@battleship/words';
import { carriedBy } from '../new-game/carried-weapons';

/** What a challenge offers, in a line. What its name does not tell follows, unless it is `brief`. */
@Component({
  selector: 'bs-terms',
  template: `
    {{ line() }}
    @if (!brief() && details()) {
      <small>{{ details() }}</small>
    }
  `,
  styles: 'small { display: block; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TermsLine {
  readonly terms = input.required<Terms>();
  readonly brief = input(false);

  private readonly custom = computed(() => isCustom(this.terms().preset, this.terms().rules));
  protected readonly line = computed(() => {
    const { preset, rated, rules: own } = this.terms();
    const { size, daysPerTurn, clockSeconds: count } = own;
    const rules = rulesName({ preset, custom: this.custom(), size, rated, daysPerTurn });
    if (daysPerTurn) return rules;
    if (count === null) return challengeText('withNoClock', { rules });
    return count % 60 === 0
      ? challengeText('withMinutes', { rules, count: count / 60 })
      : challengeText('withSeconds', { rules, count });
  });
  protected readonly details = computed(() => {
    if (this.terms().pastDailyLimit) return inviteText('pastDailyLimit');
    if (!this.custom()) return '';
    const { fleet, turn, contact, sinking } = this.terms().rules;
    const weapons = carriedBy(fleet).map(({ title }) => title);
    return [
      challengeText('fleet', { lengths: fleet.map(({ length }) => length).join(', ') }),
      ...(weapons.length > 0 ? [weaponRuleText('summary', { weapons: listOf(weapons) })] : []),
      inviteText(`turn.${turn}`),
      inviteText(`contact.${contact}`),
      inviteText(`sinking.${sinking}`),
    ].join(' ');
  });
}
