import { ChangeDetectionStrategy, Component, effect, inject } from '@angular/core';
import { Router } from '@angular/router';
import { MatchSession } from '../match/match-session';
import { Party } from './party';
import { PartyEnding } from './party-ending';
import { PartyView } from './party-view';

/** A party that was opened by its match's link. A captain who is still playing goes on to the room. */
@Component({
  selector: 'bs-party-watch',
  imports: [PartyEnding, PartyView],
  providers: [Party],
  template: `
    @if (party.match().outcome) {
      <bs-party-ending />
    } @else {
      <bs-party-view />
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PartyWatch {
  protected readonly party = inject(Party);

  constructor() {
    const [session, router] = [inject(MatchSession), inject(Router)];
    effect(() => {
      const code = session.invitation()?.code;
      const isPlaying = typeof session.viewer() === 'number' && !session.live().match.outcome;
      if (code && isPlaying) void router.navigate(['/room', code], { replaceUrl: true });
    });
  }
}
