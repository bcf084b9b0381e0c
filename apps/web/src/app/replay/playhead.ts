import { computed, effect, signal, type Signal } from '@angular/core';

const MOVE_MS = 1000;

/** Which move of a replay is shown, and playing on from it. Move 0 is before the first shot. */
export class Playhead {
  private readonly wanted = signal(0);
  readonly move = computed(() => Math.max(0, Math.min(this.last(), this.wanted())));
  readonly isPlaying = signal(false);
  /** Moves in a second. */
  readonly speed = signal(1);

  constructor(readonly last: Signal<number>) {
    effect((onCleanup) => {
      if (!this.isPlaying()) return;
      const timer = setInterval(() => {
        this.wanted.set(this.move() + 1);
        if (this.move() === this.last()) this.isPlaying.set(false);
      }, MOVE_MS / this.speed());
      onCleanup(() => clearInterval(timer));
    });
  }

  goTo(move: number): void {
    this.isPlaying.set(false);
    this.wanted.set(move);
  }

  step(by: number): void {
    this.goTo(this.move() + by);
  }

  toggle(): void {
    if (!this.isPlaying() && this.move() === this.last()) this.wanted.set(0);
    this.isPlaying.update((isPlaying) => !isPlaying);
  }
}
