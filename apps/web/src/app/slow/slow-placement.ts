import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { slowText } from '@battleship/words/slow';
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
      <bs-push-invitation />
      <div><bs-next-match [orHome]="true" /></div>
    </bs-placement-screen>
  `,
  styles: ':host { display: contents; } div { display: flex; min-height: var(--ready-height); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SlowPlacement {
  readonly draftKey = input.required<string>();
  readonly duel = input.required<Duel>();

  protected readonly t = slowText;
}
