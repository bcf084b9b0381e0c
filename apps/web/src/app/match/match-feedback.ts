import { LiveAnnouncer } from '@angular/cdk/a11y';
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { MatchEvent, Seat } from '@battleship/engine';
import { exchanges } from '../battle/exchanges';
import { showInTab } from '../show-in-tab';
import { MatchSession } from './match-session';
import { Senses } from './senses';

/** Tells of a match by every sense but the board: sound, vibration, speech and the tab's title. */
@Directive({ selector: '[bsMatchFeedback]', providers: [Senses] })
export class MatchFeedback {
  private readonly session = inject(MatchSession);
  private readonly senses = inject(Senses);
  private readonly announcer = inject(LiveAnnouncer);

  constructor() {
    this.session.happenings$.pipe(takeUntilDestroyed()).subscribe((events) => {
      const seat = this.session.viewer();
      if (typeof seat !== 'number') return;
      this.makeHeard(events, seat);
      this.senses.feelHits(events, seat);
      this.announce(events, seat);
    });

    showInTab(() => {
      const { turn } = this.session.shown().match;
      return turn && turn.seat === this.session.viewer() && !this.session.refusal()
        ? 'Your turn'
        : '';
    });
  }

  private makeHeard(events: readonly MatchEvent[], seat: Seat): void {
    const last = events.at(-1);
    this.senses.soundShots(events);
    if (last?.type === 'TurnStarted' && last.seat === seat) this.senses.soundAfter('turn');
    if (last?.type === 'MatchFinished' && last.winner !== null)
      this.senses.soundAfter(last.winner === seat ? 'victory' : 'defeat');
  }

  private announce(events: readonly MatchEvent[], seat: Seat): void {
    const { match, events: log } = this.session.shown();
    const sentences = exchanges(match, log, seat)
      .filter(({ version }) => events.some((event) => event.version === version))
      .map(({ sentence }) => sentence);
    if (sentences.length > 0) void this.announcer.announce(sentences.join(' '));
  }
}
