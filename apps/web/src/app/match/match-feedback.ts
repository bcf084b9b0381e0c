import { LiveAnnouncer } from '@angular/cdk/a11y';
import { DestroyRef, Directive, effect, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Title } from '@angular/platform-browser';
import type { MatchEvent, Seat } from '@battleship/engine';
import { exchanges } from '../battle/exchanges';
import { Settings } from '../settings/settings';
import { Sound } from '../sound/sound';
import { MatchSession } from './match-session';

const SOUND_OF = { miss: 'splash', hit: 'hit', sunk: 'sinking' } as const;
/** In seconds: after the gun, and after the impact. */
const SHELL_FLIGHT = 0.12;
const TURN_BELL = 0.55;

/** Tells of a match by every sense but the board: sound, vibration, speech and the tab's title. */
@Directive({ selector: '[bsMatchFeedback]' })
export class MatchFeedback {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly session = inject(MatchSession);
  private readonly settings = inject(Settings).current;
  private readonly sound = inject(Sound);
  private readonly announcer = inject(LiveAnnouncer);

  constructor() {
    this.session.happenings$.pipe(takeUntilDestroyed()).subscribe((events) => {
      const seat = this.session.viewer();
      if (typeof seat !== 'number') return;
      this.makeHeard(events, seat);
      this.makeFelt(events, seat);
      this.announce(events, seat);
    });

    const title = inject(Title);
    effect(() => {
      const { turn } = this.session.shown().match;
      title.setTitle(
        turn && turn.seat === this.session.viewer() ? 'Your turn · Battleship' : 'Battleship',
      );
    });
    inject(DestroyRef).onDestroy(() => title.setTitle('Battleship'));
  }

  /** Of shots that are shown together only the most telling sounds, so that they never pile up. */
  private makeHeard(events: readonly MatchEvent[], seat: Seat): void {
    const results = events.flatMap((event) => (event.type === 'ShotFired' ? [event.result] : []));
    const loudest = (['sunk', 'hit', 'miss'] as const).find((result) => results.includes(result));
    if (loudest) this.sound.play(SOUND_OF[loudest], SHELL_FLIGHT);

    const last = events.at(-1);
    if (last?.type === 'TurnStarted' && last.seat === seat) this.sound.play('turn', TURN_BELL);
    if (last?.type === 'MatchFinished' && last.winner !== null) {
      this.sound.play(last.winner === seat ? 'victory' : 'defeat', loudest ? TURN_BELL : 0);
    }
  }

  private makeFelt(events: readonly MatchEvent[], seat: Seat): void {
    const isStruck = events.some(
      (event) => event.type === 'ShotFired' && event.target === seat && event.result !== 'miss',
    );
    if (!isStruck || !this.settings().vibration) return;
    if ('vibrate' in navigator) {
      navigator.vibrate(120);
    } else if (!matchMedia('(prefers-reduced-motion: reduce)').matches) {
      // An iPhone cannot vibrate from a page.
      this.host.animate({ translate: ['0 4px', '0 -3px', '0 2px', '0 0'] }, 220);
    }
  }

  private announce(events: readonly MatchEvent[], seat: Seat): void {
    const { match, events: log } = this.session.shown();
    const sentences = exchanges(match, log, seat)
      .filter(({ version }) => events.some((event) => event.version === version))
      .map(({ sentence }) => sentence);
    if (sentences.length > 0) void this.announcer.announce(sentences.join(' '));
  }
}
