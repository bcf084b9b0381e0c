import { computed, Injectable, signal } from '@angular/core';
import { HttpClient } from '@battleship/client';
import type { Me, Self } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { isSetback, untilAnswered } from '@battleship/ui';
import { Subscription } from 'rxjs';

/** Who is playing in this browser. The server's cookie is the truth, and this follows it. */
@Injectable({ providedIn: 'root' })
export class Account {
  readonly http = new HttpClient();
  /** `null` for nobody, and `undefined` until the server has said. */
  readonly player = signal<Self | null | undefined>(undefined);
  /** Why, and until when, the player in this browser is banned. Meanwhile they count as nobody. */
  readonly ban = signal('');
  /** The server has no guests, and signing up needs its code. */
  readonly isClosed = signal(false);
  readonly isShutOut = computed(() => this.isClosed() && this.player() === null && !this.ban());
  private changes = 0;
  private asking = Subscription.EMPTY;

  askIfClosed(): void {
    untilAnswered(() => this.http.health()).subscribe((health) => {
      if (!health.ok || !health.value.membersOnly) return;
      this.isClosed.set(true);
      this.identify();
    });
  }

  /** Asks who is signed in, until the server says. */
  identify(): void {
    this.asking.unsubscribe();
    this.asking = untilAnswered(() => this.refresh()).subscribe();
  }

  async refresh(): Promise<Result<Me>> {
    const asked = this.changes;
    const me = await this.http.me();
    // An answer that a sign-in has overtaken is out of date.
    if (asked !== this.changes) return this.refresh();
    if (isSetback(me)) return me;
    this.player.set(me.ok ? me.value.player : null);
    this.ban.set(!me.ok && me.code === 'banned' ? me.message : '');
    return me;
  }

  /** Makes a newcomer a guest, so that playing needs no form. */
  async ensurePlayer(name?: string): Promise<Result<Me>> {
    const me = await this.refresh();
    return !me.ok && me.code === 'not-signed-in'
      ? this.follow(this.http.createGuest({ name }))
      : me;
  }

  /** Makes a request that needs a player, as a new guest if need be. */
  async asPlayer<T>(
    request: (http: HttpClient) => Promise<Result<T>>,
    name?: string,
  ): Promise<Result<T>> {
    const me = await this.ensurePlayer(name);
    return me.ok ? request(this.http) : me;
  }

  async signOut(): Promise<Result<unknown>> {
    const done = await this.http.signOut();
    if (done.ok) this.become(null);
    return done;
  }

  /** Takes on the player that a request signs in. */
  async follow<T extends Me>(request: Promise<Result<T>>): Promise<Result<T>> {
    const reply = await request;
    if (reply.ok) this.become(reply.value.player);
    return reply;
  }

  become(player: Self | null): void {
    this.ban.set('');
    this.changes++;
    this.player.set(player);
  }
}
