import { Injectable, signal } from '@angular/core';
import { HttpClient, watchRequests } from '@battleship/client/http';
import { RETRY_MS } from '@battleship/contracts/plain';

/** A request that has taken this long makes it worth asking whether the server is there at all. */
const DOUBT_MS = 2000;
/** A network that neither answers nor fails counts as none after this long. */
const PATIENCE_MS = 4000;

/**
 * Whether the server can be reached, which it learns from the app's own requests. One that fails
 * proves little, so the server is then asked for its health. `navigator.onLine` is only a hint: it is
 * true behind a dead router, and false for a server on this very machine.
 */
@Injectable({ providedIn: 'root' })
export class Reachability {
  private readonly offline = signal(false);
  private isChecking = false;
  private timer?: ReturnType<typeof setTimeout>;
  /** It turns false again by itself, within seconds of the server's return. */
  readonly isOffline = this.offline.asReadonly();

  constructor() {
    const check = (): void => void this.check();
    watchRequests(() => {
      const doubt = setTimeout(check, DOUBT_MS);
      return (isAnswered) => {
        clearTimeout(doubt);
        if (isAnswered) this.offline.set(false);
        else if (!this.offline()) check();
      };
    });
    addEventListener('online', check);
    addEventListener('offline', check);
  }

  /** Asks the server now, and goes on asking for as long as it is away. */
  async check(): Promise<void> {
    if (this.isChecking) return;
    this.isChecking = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.offline.set(true), PATIENCE_MS);
    const health = await new HttpClient().health();
    const isAway = !health.ok && health.code === 'unreachable';
    clearTimeout(this.timer);
    this.isChecking = false;
    this.offline.set(isAway);
    if (isAway) this.timer = setTimeout(() => void this.check(), RETRY_MS);
  }
}
