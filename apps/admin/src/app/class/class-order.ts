import { DestroyRef, inject, Injectable, signal } from '@angular/core';
import { newCommandId } from '@battleship/client';
import { ownName } from '@battleship/client/base';
import type { ClassReply, ClassSlips, ListedName, NewClass } from '@battleship/contracts';
import { isSetback, RETRY_MS } from '@battleship/contracts/plain';
import { problemIn } from '@battleship/ui';
import { classText } from '@battleship/words/admin/class';
import { Staff } from '../entry/staff';

/**
 * The request that makes the accounts, sent until it is answered with slips. The tab keeps it, but no
 * password, so that a reload or a lost reply leads to the same slips.
 */
@Injectable()
export class ClassOrder {
  private readonly staff = inject(Staff);
  private readonly lifetime = inject(DestroyRef);
  private readonly key = ownName(`battleship.class.${this.staff.self()?.id ?? ''}`);
  readonly request = signal<NewClass | null>(null);
  readonly progress = signal(0);
  readonly slips = signal<ClassSlips | null>(null);
  readonly problem = signal('');

  constructor() {
    const kept = this.recall();
    if (kept) void this.resume(kept);
  }

  async place(names: ListedName[], reason: string): Promise<void> {
    if (this.request()) return;
    const request = { commandId: newCommandId(), names, reason };
    this.keep(request);
    await this.send(request);
  }

  forget(): void {
    this.keep(null);
    this.request.set(null);
    this.slips.set(null);
    this.progress.set(0);
  }

  /** Names that are taken by now may be this list's own, made from a sign-in that has ended since. */
  private async resume(request: NewClass): Promise<void> {
    if ((await this.send(request)) === 'names-refused') this.problem.set(classText('notResumed'));
  }

  /** It gives the code of the refusal, if that is how it ends. */
  private async send(body: NewClass): Promise<string | null> {
    this.request.set(body);
    this.problem.set('');
    while (!this.slips()) {
      const reply = await this.staff.api.call('POST admin/class', { body });
      if (this.lifetime.destroyed) break;
      this.problem.set(problemIn(reply));
      if (reply.ok) this.take(reply.value);
      else if (isSetback(reply)) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      else {
        this.forget();
        return reply.code;
      }
    }
    return null;
  }

  private take(reply: ClassReply): void {
    if ('slips' in reply) this.slips.set(reply);
    // Each server of a cluster counts for itself.
    else this.progress.set(Math.max(this.progress(), reply.progress));
  }

  private recall(): NewClass | null {
    // The server checks it again.
    const read: (text: string) => NewClass | null = JSON.parse;
    try {
      return read(sessionStorage.getItem(this.key) ?? 'null');
    } catch {
      return null;
    }
  }

  private keep(request: NewClass | null): void {
    try {
      if (request) sessionStorage.setItem(this.key, JSON.stringify(request));
      else sessionStorage.removeItem(this.key);
    } catch {
      // Where storage is forbidden, it lasts as long as the page.
    }
  }
}
