import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { offlineText } from '@battleship/words';
import { StoredCopy } from './stored-copy';

/** Says whether the app will open on this device with no network. */
@Component({
  selector: 'bs-offline-readiness',
  template: `<p class="quiet" data-testid="offline-readiness">{{ words() }}</p>`,
  styles: `
    :host {
      font-size: 0.85rem;
    }
  `,
  host: { '[style.display]': 'words() ? null : "none"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OfflineReadiness {
  private readonly state = inject(StoredCopy).state;

  protected readonly words = computed(() => {
    if (!isSecureContext) return offlineText('needsHttps');
    if (!('serviceWorker' in navigator)) return offlineText('unsupported');
    const state = this.state();
    return state === 'unknown' ? '' : offlineText(`copy.${state}`);
  });
}
