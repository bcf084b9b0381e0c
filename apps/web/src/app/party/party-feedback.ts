import { LiveAnnouncer } from '@angular/cdk/a11y';
import { Directive, effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { isAct, type MatchEvent, type Seat } from '@battleship/engine';
import { isExtraShot } from '@battleship/match-client';
import { MatchSession } from '../match/match-session';
import { SoundAndVibration } from '../match/sound-and-vibration';
import { Party } from './party';

/** The shared screen sounds every shot. A phone keeps to what concerns its captain, and buzzes. */
@Directive({ selector: '[bsPartyFeedback]', providers: [SoundAndVibration] })
export class PartyFeedback {
  private readonly session = inject(MatchSession);
  private readonly party = inject(Party);
  private readonly effects = inject(SoundAndVibration);
  private readonly announcer = inject(LiveAnnouncer);
  private readonly unannounced = signal<readonly MatchEvent[]>([]);

  constructor() {
    this.session.shownEvents$.pipe(takeUntilDestroyed()).subscribe((events) => {
      const seat = this.session.viewer();
      if (typeof seat === 'number') this.tellCaptain(events, seat);
      else this.tellRoom(events);
      this.unannounced.update((earlier) => [...earlier, ...events]);
    });
    // What is said cannot be put right a moment later, as what is shown is.
    effect(() => {
      const events = this.unannounced();
      if (events.length === 0 || !this.party.who.areKnown()) return;
      this.unannounced.set([]);
      untracked(() => this.announce(events));
    });
  }

  private tellRoom(events: readonly MatchEvent[]): void {
    const last = events.at(-1);
    this.effects.soundShots(events);
    if (last?.type === 'MatchFinished' && last.winner !== null) this.effects.soundAfter('victory');
    if (last?.type === 'CaptainJoined') this.effects.soundAfter('place');
  }

  private tellCaptain(events: readonly MatchEvent[], seat: Seat): void {
    const last = events.at(-1);
    const own = events.filter((event) => isAct(event) && [event.seat, event.target].includes(seat));
    this.effects.soundShots(own);
    const isStruck = this.effects.feelHits(events, seat);
    if (last?.type !== 'TurnStarted' || last.seat !== seat || isExtraShot(this.session.shown()))
      return;
    this.effects.soundAfter('turn');
    if (!isStruck) this.effects.buzz([60, 60, 60]);
  }

  private announce(events: readonly MatchEvent[]): void {
    const lines = this.party
      .lines()
      .filter(({ version }) => events.some((event) => event.version === version));
    const last = events.at(-1);
    if (lines.length === 0 && last?.type !== 'TurnStarted' && last?.type !== 'MatchFinished')
      return;
    const sentences = [...lines.map(({ text }) => text).reverse(), this.party.situation().headline];
    void this.announcer.announce(sentences.join('. '));
  }
}
