import { computed, effect, inject, Injectable, signal } from '@angular/core';
import { Settings } from '../settings/settings';
import { EFFECTS, type Effect } from './effects';
import { BAR_SECONDS, playBar } from './music';
import { Synth } from './synth';

interface Audio {
  readonly context: AudioContext;
  readonly effects: Synth;
  readonly music: Synth;
}

/** A background tab's timers run once a second at best, so bars are booked this far ahead. */
const LOOK_AHEAD_SECONDS = 2;

/** Plays effects and music at the volumes in the settings. */
@Injectable({ providedIn: 'root' })
export class Sound {
  private readonly settings = inject(Settings).current;
  private readonly audio = signal<Audio | null>(null);
  private readonly effectsVolume = computed(() =>
    this.settings().muted ? 0 : this.settings().soundVolume / 100,
  );
  private readonly musicVolume = computed(() => {
    const { muted, music, musicVolume } = this.settings();
    return music && !muted ? musicVolume / 100 : 0;
  });
  /** Sound is wanted, but the browser is still waiting for a tap or a key. */
  readonly isAsleep = computed(
    () => 'AudioContext' in window && this.effectsVolume() > 0 && !this.audio(),
  );
  private bar = 0;
  private nextBarAt = 0;

  constructor() {
    // Browsers allow sound only after a tap or key, and an iPhone asks again after every lock.
    for (const type of ['pointerup', 'keydown'])
      document.addEventListener(type, () => this.wake(), true);

    effect(() => this.audio()?.effects.setVolume(this.effectsVolume()));
    effect((onCleanup) => {
      const audio = this.audio();
      audio?.music.setVolume(this.musicVolume());
      if (!audio || this.musicVolume() === 0) return;
      this.bookBars(audio);
      const timer = setInterval(() => this.bookBars(audio), 500);
      onCleanup(() => clearInterval(timer));
    });
  }

  play(name: Effect, afterSeconds = 0): void {
    const audio = this.audio();
    // Sounds booked while suspended would all burst out together on waking.
    if (audio?.context.state !== 'running' || this.effectsVolume() === 0) return;
    EFFECTS[name](audio.effects, audio.context.currentTime + afterSeconds);
  }

  private wake(): void {
    if (!('AudioContext' in window) || this.effectsVolume() + this.musicVolume() === 0) return;
    const context = this.audio()?.context ?? new AudioContext();
    if (!this.audio()) {
      this.audio.set({
        context,
        effects: new Synth(context, this.effectsVolume()),
        music: new Synth(context, 0),
      });
    }
    if (context.state !== 'running') context.resume().catch(() => undefined);
  }

  private bookBars({ context, music }: Audio): void {
    this.nextBarAt = Math.max(this.nextBarAt, context.currentTime);
    while (this.nextBarAt < context.currentTime + LOOK_AHEAD_SECONDS) {
      playBar(music, this.bar++, this.nextBarAt);
      this.nextBarAt += BAR_SECONDS;
    }
  }
}
