import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Result } from '@battleship/engine';
import { fetched, type Fetched } from '@battleship/ui';
import { interval } from 'rxjs';

const REFRESH_MS = 10_000;

/** Something from the server that is asked for again and again, while its component is shown. */
export function refreshed<T>(ask: () => Promise<Result<T>>): Fetched<T> {
  let underWay = 0;
  const shown = fetched(
    () => 'now',
    () => {
      underWay++;
      return ask().finally(() => underWay--);
    },
  );
  // A new request would replace the old one, so a server that hangs would never be found out.
  interval(REFRESH_MS)
    .pipe(takeUntilDestroyed())
    .subscribe(() => {
      if (underWay === 0) shown.reload();
    });
  return shown;
}
