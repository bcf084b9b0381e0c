import { computed, effect, Injectable, signal, untracked } from '@angular/core';
import { askServerIn, followSignIn, HttpClient } from '@battleship/client/http';
import type { Me, Self } from '@battleship/contracts';
import { worded, type Result } from '@battleship/engine/plain';
import { isSetback } from '@battleship/contracts/plain';
import { untilAnswered } from '@battleship/ui/first-screen';
import { appText, currentLanguage } from '@battleship/words';
import { Subject, Subscription } from 'rxjs';

/** The cookie has been changed, or its sign-in ended from elsewhere. */
export interface Switch {
  readonly from: Self | null;
  readonly to: Self | null;
  /** It was done in this tab, so it is no news. */
  readonly isOwn?: boolean;
}

/** Who is playing in this browser. The server's cookie is the truth, and this follows it. */
@Injectable({ providedIn: 'root' })
export class Account {
  readonly http = new HttpClient();
  /** `null` for nobody, and `undefined` until the server has said. */
  readonly player = signal<Self | null | undefined>(undefined);
  /** Why, and until when, the player in this browser is banned. Meanwhile they count as nobody. */
  readonly ban = signal('');
  readonly switches$ = new Subject<Switch>();
  /** The server has no guests, and signing up needs its code. */
  readonly isClosed = signal(false);
  readonly isShutOut = computed(() => this.isClosed() && this.player() === null && !this.ban());
  private changes = 0;
  private asking = Subscription.EMPTY;

  constructor() {
    // Untracked, or an effect that sends something would send it again when the language changes.
    askServerIn(() => untracked(currentLanguage).code);
    followSignIn({
      playerId: () => untracked(() => (this.player() === null ? null : this.player()?.id)),
      become: (me) => this.become(me),
      askAgain: () => this.identify(),
    });
    // The server has put the ban into words.
    effect(() => {
      currentLanguage();
      if (untracked(this.ban)) untracked(() => this.identify());
    });
    // A tab that was asleep may have missed the others' word.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.identify();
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
    const [from, to] = [this.player(), me.ok ? me.value.player : null];
    this.player.set(to);
    this.ban.set(!me.ok && me.code === 'banned' ? me.message : '');
    if (from !== undefined && from?.id !== to?.id) {
      this.changes++;
      this.switches$.next({ from, to });
    }
    return me;
  }

  /** Makes a newcomer a guest, so that playing needs no form. */
  async ensurePlayer(name?: string): Promise<Result<Me>> {
    const me = await this.refresh();
    if (me.ok || me.code !== 'not-signed-in') return me;
    const guest = await this.http.createGuest({ name });
    // Another tab has just made one.
    return !guest.ok && guest.code === 'other-player' ? this.refresh() : guest;
  }

  /** Makes a request that needs a player, as a new guest if need be. */
  async asPlayer<T>(
    request: (http: HttpClient) => Promise<Result<T>>,
    name?: string,
  ): Promise<Result<T>> {
    const meant = this.player();
    const me = await this.ensurePlayer(name);
    if (!me.ok) return me;
    const isNewGuest = 'token' in me.value;
    const isOther = meant && me.value.player.id !== meant.id && !isNewGuest;
    return isOther ? worded('other-player', appText('otherPlayer')) : request(this.http);
  }

  /** Shows a dialog in which somebody may sign in or up, and then has the page follow. */
  async enterBy(dialog: () => Promise<unknown>): Promise<void> {
    const from = this.player() ?? null;
    await dialog();
    const to = this.player() ?? null;
    if (to?.id !== from?.id || to?.guest !== from?.guest)
      this.switches$.next({ from, to, isOwn: true });
  }

  signOut(): Promise<Result<unknown>> {
    return this.http.signOut();
  }

  private become(me: Me | null): void {
    this.ban.set('');
    this.changes++;
    this.player.set(me?.player ?? null);
  }
}
