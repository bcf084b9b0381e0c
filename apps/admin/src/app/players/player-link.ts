import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Player } from '@battleship/contracts';
import { Face } from '@battleship/ui';

@Component({
  selector: 'bs-player-link',
  imports: [Face, RouterLink],
  template: `<a [routerLink]="['/players', to().id]"
    ><bs-face [of]="{ player: to() }" /><bdi>{{ to().name }}</bdi></a
  >`,
  styles:
    'a { display: inline-flex; align-items: center; } bdi { align-self: baseline; overflow-wrap: anywhere; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerLink {
  readonly to = input.required<Player>();
}
