import { Injectable, signal } from '@angular/core';
import { localDate } from '@battleship/engine/plain';

/** A timer set for midnight would be late after a sleep, or a change of time zone. */
const LOOK_EVERY_MS = 5000;

/** The date where the player is, which moves on in a tab that is left open. */
@Injectable({ providedIn: 'root' })
export class Today {
  private readonly clock = signal(Date.now());
  private readonly day = signal(localDate(Date.now()));
  readonly date = this.day.asReadonly();
  /** The time, to within a few seconds. */
  readonly now = this.clock.asReadonly();

  constructor() {
    const look = (): void => {
      this.clock.set(Date.now());
      this.day.set(localDate(Date.now()));
    };
    setInterval(look, LOOK_EVERY_MS);
    document.addEventListener('visibilitychange', look);
  }
}
