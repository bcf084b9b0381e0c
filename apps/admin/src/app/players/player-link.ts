import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Player } from '@battleship/contracts';

@Component({
  selector: 'bs-player-link',
  imports: [RouterLink],
  template: `<a [routerLink]="['/players', to().id]"
    ><bdi>{{ to().name }}</bdi></a
  >`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerLink {
  readonly to = input.required<Player>();
}
