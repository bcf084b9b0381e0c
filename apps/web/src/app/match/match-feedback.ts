import { LiveAnnouncer } from '@angular/cdk/a11y';
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { MatchEvent, Seat } from '@battleship/engine';
import { exchangeInWords, exchanges } from '@battleship/match-client';
import { huntScreenText, matchText } from '@battleship/words';
import { showInTab } from '../show-in-tab';
import { MatchSession } from './match-session';
import { SoundAndVibration } from './sound-and-vibration';

/** Tells of a match by every sense but the board: sound, vibration, speech and the tab's title. */
@Directive({ selector: '[bsMatchFeedback]', providers: [SoundAndVibration] })
export class MatchFeedback {
  private readonly session = inject(MatchSession);
  private readonly effects = inject(SoundAndVibration);
  private readonly announcer = inject(LiveAnnouncer);

  constructor() {
    this.session.shownEvents$.pipe(takeUntilDestroyed()).subscribe((events) => {
      const seat = this.session.viewer();
      if (typeof seat !== 'number') return;
      this.makeHeard(events, seat);
      this.effects.feelHits(events, seat);
      this.announce(events, seat);
    });

    showInTab(() => {
      const { turn, hunt } = this.session.shown().match;
      if (hunt) return huntScreenText('title');
      return turn && turn.seat === this.session.viewer() && !this.session.failure()
        ? matchText('yourTurn')
        : '';
    });
  }

  private makeHeard(events: readonly MatchEvent[], seat: Seat): void {
    const last = events.at(-1);
    this.effects.soundShots(events);
    // In a hunt every turn is the hunter's.
    const isNews = this.session.shown().match.policy.contest !== 'hunt';
    if (isNews && last?.type === 'TurnStarted' && last.seat === seat)
      this.effects.soundAfter('turn');
    if (last?.type === 'MatchFinished' && last.winner !== null)
      this.effects.soundAfter(last.winner === seat ? 'victory' : 'defeat');
  }

  private announce(events: readonly MatchEvent[], seat: Seat): void {
    const sentences = exchanges(this.session.shown(), seat)
      .filter(({ version }) => events.some((event) => event.version === version))
      .map(exchangeInWords);
    if (sentences.length > 0) void this.announcer.announce(sentences.join(' '));
  }
}
