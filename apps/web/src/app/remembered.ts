import { ownName } from '@battleship/client/base';
import type { ZodMiniType } from 'zod/mini';

/** A value kept in the browser. Storage may be blocked, full or stale, and none of that is a fault. */
export class Remembered<T> {
  constructor(
    private readonly storage: 'localStorage' | 'sessionStorage',
    private readonly key: string,
    /** A schema or, on the first screen, a function of `stored-values.ts`. */
    private readonly check: ZodMiniType<T> | ((stored: unknown) => T | undefined),
  ) {}

  read(): T | undefined {
    try {
      const stored: unknown = JSON.parse(window[this.storage].getItem(ownName(this.key)) ?? 'null');
      return typeof this.check === 'function'
        ? this.check(stored)
        : this.check.safeParse(stored).data;
    } catch {
      return undefined;
    }
  }

  write(value: T): void {
    try {
      window[this.storage].setItem(ownName(this.key), JSON.stringify(value));
    } catch {
      // It is simply not remembered.
    }
  }
}
