import { Dialog } from '@angular/cdk/dialog';
import { computed, DestroyRef, inject, Injectable, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { followSignIn } from '@battleship/client';
import type { Me, Self } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { isSetback } from '@battleship/contracts/plain';
import { problemIn, untilAnswered } from '@battleship/ui';
import { fromEvent } from 'rxjs';
import { HttpClient } from '@battleship/client';

/** Who is at the console. It only decides what to offer: the server checks every request. */
@Injectable({ providedIn: 'root' })
export class Staff {
  readonly api = new HttpClient();
  /** `null` for nobody, and `undefined` until the server has said. */
  readonly self = signal<Self | null | undefined>(undefined);
  readonly problem = signal('');
  readonly isAdmin = computed(() => this.self()?.role === 'admin');
  private readonly dialog = inject(Dialog);
  private changes = 0;

  constructor() {
    const stop = followSignIn({
      playerId: () => untracked(() => (this.self() === null ? null : this.self()?.id)),
      become: (me) => this.become(me?.player ?? null),
      askAgain: () => void this.refresh(),
    });
    inject(DestroyRef).onDestroy(stop);
    // A tab that was asleep may have missed the others' word.
    fromEvent(document, 'visibilitychange')
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        if (!document.hidden) void this.refresh();
      });
    untilAnswered(() => this.refresh()).subscribe();
  }

  async refresh(): Promise<Result<Me>> {
    const asked = this.changes;
    const me = await this.api.me();
    // An answer that a sign-in has overtaken is out of date.
    if (asked !== this.changes) return this.refresh();
    this.problem.set(!me.ok && me.code === 'not-signed-in' ? '' : problemIn(me));
    if (!isSetback(me)) this.become(me.ok ? me.value.player : null);
    return me;
  }

  async signOut(): Promise<void> {
    await this.api.signOut();
    await this.refresh();
  }

  private become(self: Self | null): void {
    if (self?.id !== this.self()?.id) {
      this.changes++;
      // What was proposed to one member of staff must not be done in another's name.
      this.dialog.closeAll();
    }
    if (self?.twoStep === 'required') this.dialog.closeAll();
    this.self.set(self);
  }
}
