import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Invitation } from '@battleship/contracts';
import { isCustom, Sector, type Rules } from '@battleship/engine';
import { FleetRoster, rulesName } from '@battleship/ui';

const TURNS: Readonly<Record<Rules['turn'], string>> = {
  alternate: 'One shot a turn.',
  'hit-again': 'A hit fires again.',
  salvo: 'One shot a turn for each of your ships afloat.',
};

/** The terms of a match, for somebody who is about to agree to them. */
@Component({
  selector: 'bs-rules-summary',
  imports: [FleetRoster],
  template: `
    <strong>{{ title() }}</strong>
    <bs-fleet-roster label="The fleet" [ships]="ships()" />
    <p class="quiet">{{ terms() }}</p>
  `,
  styles: ':host { display: grid; gap: 8px; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulesSummary {
  readonly of = input.required<Pick<Invitation, 'preset' | 'rules' | 'rated' | 'bestOf'>>();

  protected readonly ships = computed(() => Sector.empty(this.of().rules).ships);
  protected readonly title = computed(() => {
    const { preset, rules, rated, bestOf } = this.of();
    const name = rulesName({ preset, custom: isCustom(preset, rules), size: rules.size, rated });
    return bestOf ? `${name}, best of ${bestOf}` : name;
  });
  protected readonly terms = computed(() => {
    const { turn, contact, sinking, clockSeconds } = this.of().rules;
    return [
      TURNS[turn],
      contact === 'allowed' ? 'Ships may touch.' : 'Ships may not touch.',
      sinking === 'outline'
        ? 'A sinking shows the wreck.'
        : 'A sinking tells only the ship’s name.',
      clockSeconds === null
        ? 'No clock: take days if you like.'
        : `${clockSeconds} seconds a turn.`,
    ].join(' ');
  });
}
