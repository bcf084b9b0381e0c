import type { Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { interval, map } from 'rxjs';

/** A clock's reading, taken often enough to show whole seconds. Call it where `inject` can be. */
export function ticking(read: () => number): Signal<number> {
  return toSignal(interval(250).pipe(map(read)), { initialValue: read() });
}
