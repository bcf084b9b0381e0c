import { computed, Injectable, signal } from '@angular/core';
import type { Me, Self } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { isSetback, problemIn, untilAnswered } from '@battleship/ui';
import { AdminClient } from '../admin-client';

/** Who is at the console. It only decides what to offer: the server checks every request. */
@Injectable({ providedIn: 'root' })
export class Staff {
  readonly api = new AdminClient();
  /** `null` for nobody, and `undefined` until the server has said. */
  readonly self = signal<Self | null | undefined>(undefined);
  readonly problem = signal('');
  readonly isAdmin = computed(() => this.self()?.role === 'admin');

  constructor() {
    untilAnswered(() => this.refresh()).subscribe();
  }

  async refresh(): Promise<Result<Me>> {
    const me = await this.api.me();
    this.problem.set(!me.ok && me.code === 'not-signed-in' ? '' : problemIn(me));
    if (!isSetback(me)) this.self.set(me.ok ? me.value.player : null);
    return me;
  }

  async signOut(): Promise<void> {
    await this.api.signOut();
    await this.refresh();
  }
}
