import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';

/** Acts whenever the tab comes to the front: its player may have hunted in another, or on another device. */
export function onReturn(act: () => void): void {
  fromEvent(document, 'visibilitychange')
    .pipe(takeUntilDestroyed())
    .subscribe(() => {
      if (!document.hidden) act();
    });
}
