import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { PlayerSocket } from '../account/player-socket';

/** What may call on the player whichever page they are on. */
@Component({
  selector: 'bs-callouts',
  imports: [],
  template: ``,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Callouts {
  constructor() {
    inject(PlayerSocket);
  }
}
