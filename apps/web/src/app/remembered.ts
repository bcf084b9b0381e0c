import type { ZodMiniType } from 'zod/mini';

/** A value kept in the browser. Storage may be blocked, full or stale, and none of that is a fault. */
export class Remembered<T> {
  constructor(
    private readonly storage: 'localStorage' | 'sessionStorage',
    private readonly key: string,
    private readonly schema: ZodMiniType<T>,
  ) {}

  read(): T | undefined {
    try {
      return this.schema.safeParse(JSON.parse(window[this.storage].getItem(this.key) ?? 'null'))
        .data;
    } catch {
      return undefined;
    }
  }

  write(value: T): void {
    try {
      window[this.storage].setItem(this.key, JSON.stringify(value));
    } catch {
      // It is simply not remembered.
    }
  }
}
