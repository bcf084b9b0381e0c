import { signal } from '@angular/core';
import type { Result } from '@battleship/engine';
import { FormTask } from './form-task';

/** The request of a form that may need the code of two-step sign-in. `bs-one-time-code-field` follows it. */
export class CodeTask extends FormTask {
  /** How often the server has asked for a code, or for another. */
  readonly timesAsked = signal(0);

  override async run<T>(request: () => Promise<Result<T>>, done = ''): Promise<T | undefined> {
    const isFirst = this.timesAsked() === 0;
    return super.run(async () => {
      const reply = await request();
      if (reply.ok || !['code-needed', 'wrong-code'].includes(reply.code)) return reply;
      this.timesAsked.update((count) => count + 1);
      // Being asked is no fault, and the field that appears says what is wanted.
      return isFirst && reply.code === 'code-needed' ? { ...reply, message: '' } : reply;
    }, done);
  }

  /** For a form that is now about something else. */
  reset(): void {
    this.timesAsked.set(0);
    this.problem.set('');
  }
}
