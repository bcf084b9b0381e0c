import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map } from 'rxjs';

const isFilled = (): boolean => Boolean(document.fullscreenElement);

/** Whether the page fills the display. Make it where `inject` can be called. */
export class FullScreen {
  readonly isOffered = document.fullscreenEnabled;
  readonly isOn = toSignal(fromEvent(document, 'fullscreenchange').pipe(map(isFilled)), {
    initialValue: isFilled(),
  });

  constructor(private readonly onRefusal: () => void) {}

  toggle(): void {
    const change = isFilled()
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(this.onRefusal);
  }
}
