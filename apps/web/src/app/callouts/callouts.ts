import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { PlayerSocket } from '../account/player-socket';
import { SearchCallout } from '../quick/search-callout';

/** What may call on the player whichever page they are on. */
@Component({
  selector: 'bs-callouts',
  imports: [SearchCallout],
  template: `<bs-search-callout />`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Callouts {
  constructor() {
    inject(PlayerSocket);
  }
}
