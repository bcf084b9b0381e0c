import { signal } from '@angular/core';
import type { Result } from '@battleship/engine';

/** One request at a time from a form, and what to tell of how it went. */
export class FormTask {
  readonly busy = signal(false);
  readonly problem = signal('');
  readonly done = signal('');

  async run<T>(request: () => Promise<Result<T>>, done = ''): Promise<T | undefined> {
    if (this.busy()) return undefined;
    this.busy.set(true);
    this.problem.set('');
    this.done.set('');
    const reply = await request();
    this.busy.set(false);
    if (reply.ok) this.done.set(done);
    else this.problem.set(reply.message);
    return reply.ok ? reply.value : undefined;
  }
}
