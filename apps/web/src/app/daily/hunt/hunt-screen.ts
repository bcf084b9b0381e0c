import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatchSession } from '../../match/match-session';
import { HuntResultScreen } from '../result/hunt-result-screen';
import type { Hunt } from './hunt';
import { HuntBattle } from './hunt-battle';
import { HuntWatch } from './hunt-watch';

/** What a match's page shows of a hunt. */
@Component({
  selector: 'bs-hunt-screen',
  imports: [HuntBattle, HuntResultScreen, HuntWatch],
  template: `
    @if (viewer() !== hunt().me.seat) {
      <bs-hunt-watch [hunt]="hunt()" />
    } @else if (hunt().match.outcome) {
      <bs-hunt-result [hunt]="hunt()" />
    } @else {
      <bs-hunt-battle [hunt]="hunt()" />
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HuntScreen {
  readonly hunt = input.required<Hunt>();

  protected readonly viewer = inject(MatchSession).viewer;
}
