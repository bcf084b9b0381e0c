import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Player } from '@battleship/contracts';
import { Face } from '@battleship/ui';
import { adminPlayersText } from '@battleship/words/admin/players';

@Component({
  selector: 'bs-player-link',
  imports: [Face, RouterLink],
  template: `<a [routerLink]="['/players', to().id]"
      ><bs-face [of]="{ player: to() }" /><bdi>{{ to().name }}</bdi></a
    >
    @if (labelled() && to().bot) {
      &ngsp;<span class="tag">{{ t('tag.bot') }}</span>
    }`,
  styles:
    'a { display: inline-flex; align-items: center; } bdi { align-self: baseline; overflow-wrap: anywhere; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerLink {
  readonly to = input.required<Player>();
  /** Off where the player's tags are shown beside it. */
  readonly labelled = input(true);

  protected readonly t = adminPlayersText;
}
