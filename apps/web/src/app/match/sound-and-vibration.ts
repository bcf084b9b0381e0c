import { inject, Injectable } from '@angular/core';
import type { MatchEvent, Seat } from '@battleship/engine';
import { shellFlightMs } from '@battleship/ui';
import { Settings } from '../settings/settings';
import type { Effect } from '../sound/effects';
import { Sound } from '../sound/sound';

const SOUND_OF = { miss: 'splash', hit: 'hit', sunk: 'sinking' } as const;
/** In seconds: after the gun where no shell is seen to fly, and after the impact. */
const AFTER_GUN = 0.12;
const AFTER_IMPACT = 0.55;

/** Sound and vibration for a match. Both come as the shell lands. */
@Injectable()
export class SoundAndVibration {
  private readonly settings = inject(Settings).current;
  private readonly sound = inject(Sound);

  /** Of shots that are shown together only the most telling sounds, so that they never pile up. */
  soundShots(events: readonly MatchEvent[]): void {
    const results = events.flatMap((event) => (event.type === 'ShotFired' ? [event.result] : []));
    const loudest = (['sunk', 'hit', 'miss'] as const).find((result) => results.includes(result));
    if (loudest) this.sound.play(SOUND_OF[loudest], shellFlightMs() / 1000 || AFTER_GUN);
  }

  /** Late enough to follow any shot that came with it. */
  soundAfter(effect: Effect): void {
    this.sound.play(effect, AFTER_IMPACT + shellFlightMs() / 1000);
  }

  /** Buzzes if this captain's ships were hit, and says whether they were. */
  feelHits(events: readonly MatchEvent[], seat: Seat): boolean {
    const isStruck = events.some(
      (event) => event.type === 'ShotFired' && event.target === seat && event.result !== 'miss',
    );
    if (isStruck) setTimeout(() => this.buzz([120]), shellFlightMs());
    return isStruck;
  }

  buzz(pattern: number[]): void {
    if (!this.settings().vibration) return;
    if ('vibrate' in navigator) {
      navigator.vibrate(pattern);
    } else if (!matchMedia('(prefers-reduced-motion: reduce)').matches) {
      // An iPhone cannot vibrate from a page. Only the body can move without displacing a fixed board.
      document.body.animate({ translate: ['0 4px', '0 -3px', '0 2px', '0 0'] }, 220);
    }
  }
}
