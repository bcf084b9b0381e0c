import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { slowText } from '@battleship/words';
import type { Duel } from '../match/duel';
import { PlacementScreen } from '../placement/placement-screen';
import { PushInvitation } from '../push/push-invitation';
import { NextMatch } from './next-match';

/** Placing a fleet in a slow match, after which there is no reason to stay. */
@Component({
  selector: 'bs-slow-placement',
  imports: [NextMatch, PlacementScreen, PushInvitation],
  template: `
    <bs-placement-screen
      [draftKey]="draftKey()"
      [side]="duel()"
      [waitingText]="t('mayLeave')"
      [hasAfterword]="true"
    >
      <div class="offer"><bs-push-invitation /></div>
      <div><bs-next-match [orHome]="true" /></div>
    </bs-placement-screen>
  `,
  styles: `
    :host {
      display: contents;
    }
    div {
      display: flex;
      min-height: var(--ready-height);
    }
    /* It keeps the room of the tools that it replaces, even if empty, so that the dock stays as it is. */
    .offer {
      align-items: center;
      justify-content: center;
      min-height: 44px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SlowPlacement {
  readonly draftKey = input.required<string>();
  readonly duel = input.required<Duel>();

  protected readonly t = slowText;
}
