import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { NamedCaptain, Player } from '@battleship/contracts';
import { CaptainName } from './captain-name';

/** A player outside any match: their face and name, and the label of a bot or a guest. */
@Component({
  selector: 'bs-player-name',
  imports: [CaptainName],
  template: `<bs-captain-name [of]="captain()" [linked]="linked()" />`,
  styles: ':host { display: inline-flex; min-width: 0; max-width: 100%; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerName {
  readonly player = input.required<Player>();
  /** The name leads to their profile. */
  readonly linked = input(false);

  protected readonly captain = computed((): Omit<NamedCaptain, 'seat'> => {
    const player = { ...this.player(), former: false, rating: null, provisional: false };
    return { ai: null, bot: player.bot ?? false, player };
  });
}
