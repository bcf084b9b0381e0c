import { signal } from '@angular/core';
import type { Result } from '@battleship/engine';
import { requestText } from '@battleship/words';
import { remark } from './remark';

/** A browser may ask where to save a file before it reads it. */
const SAVED_WITHIN_MS = 60_000;

/** One request at a time from a form, and what to tell of how it went. */
export class FormTask {
  readonly busy = signal(false);
  readonly problem = remark();
  readonly done = remark();

  async run<T>(request: () => Promise<Result<T>>, done = ''): Promise<T | undefined> {
    if (this.busy()) return undefined;
    this.busy.set(true);
    this.problem.set('');
    this.done.set('');
    const reply = await request();
    this.busy.set(false);
    this.done.set(reply.ok ? done : '');
    if (!reply.ok) this.problem.set(reply.message);
    return reply.ok ? reply.value : undefined;
  }

  /** Fetches and saves the file of a link that was clicked. A browser would not say why it failed. */
  async download(
    click: Event,
    request: () => Promise<Result<{ readonly name: string; readonly content: Blob }>>,
  ): Promise<void> {
    click.preventDefault();
    const file = await this.run(() => {
      this.done.set(requestText('downloading'));
      return request();
    });
    if (!file) return;
    const href = URL.createObjectURL(file.content);
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVED_WITHIN_MS);
  }
}
