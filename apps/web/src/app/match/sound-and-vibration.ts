import { inject, Injectable } from '@angular/core';
import type { MatchEvent, Seat, Weapon } from '@battleship/engine';
import { shellFlightMs } from '@battleship/ui';
import { Settings } from '../settings/settings';
import type { Effect } from '../sound/effects';
import { Sound } from '../sound/sound';

export const SOUND_OF = { miss: 'splash', hit: 'hit', sunk: 'sinking' } as const;
/** In seconds: after the gun or the weapon where nothing is seen to fly, and after the impact. */
const AFTER_GUN = 0.12;
const AFTER_WEAPON = 0.45;
const AFTER_IMPACT = 0.55;

/** How a hit feels, as milliseconds on and off by turns. Sonar is felt when it finds a ship. */
const BUZZ_OF: Readonly<Record<Weapon | 'shot', readonly number[]>> = {
  shot: [120],
  airstrike: [90, 50, 90, 50, 140],
  barrage: [70, 25, 70, 25, 70, 25, 180],
  torpedo: [320],
  strafe: [30, 30, 30, 30, 30, 30, 30],
  sonar: [25, 140, 25],
};

const lastUseIn = (events: readonly MatchEvent[]): MatchEvent<'WeaponUsed'> | undefined =>
  events.findLast((event) => event.type === 'WeaponUsed');

/** Sound and vibration for a match. Both come as the shell lands. */
@Injectable()
export class SoundAndVibration {
  private readonly settings = inject(Settings).current;
  private readonly sound = inject(Sound);
  /** How long the move that was last shown takes to land, in seconds. */
  private flight = 0;

  /** Of shots that are shown together only the most telling sounds, so that they never pile up. */
  soundShots(events: readonly MatchEvent[]): void {
    const use = lastUseIn(events);
    const results = events.flatMap((event) => (event.type === 'ShotFired' ? [event.result] : []));
    const loudest = (['sunk', 'hit', 'miss'] as const).find((result) => results.includes(result));
    this.flight = shellFlightMs(use?.weapon) / 1000 || (use ? AFTER_WEAPON : 0);
    if (use) this.sound.play(use.weapon);
    if (use?.contact) this.sound.play('echo', this.flight);
    if (loudest) this.sound.play(SOUND_OF[loudest], this.flight || AFTER_GUN);
  }

  /** Late enough to follow any shot that came with it. */
  soundAfter(effect: Effect): void {
    this.sound.play(effect, AFTER_IMPACT + this.flight);
  }

  /** Buzzes if this captain's ships were hit or found, and says whether they were. */
  feelHits(events: readonly MatchEvent[], seat: Seat): boolean {
    const incoming = events.filter((event) => 'target' in event && event.target === seat);
    const use = lastUseIn(incoming);
    const isStruck =
      use?.contact === true ||
      incoming.some((event) => event.type === 'ShotFired' && event.result !== 'miss');
    const pattern = BUZZ_OF[use?.weapon ?? 'shot'];
    if (isStruck) setTimeout(() => this.buzz([...pattern]), shellFlightMs(use?.weapon));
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
