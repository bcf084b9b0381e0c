import {
  createEnvironmentInjector,
  EnvironmentInjector,
  inject,
  Injectable,
  isDevMode,
} from '@angular/core';
import { provideServiceWorker, SwUpdate } from '@angular/service-worker';

const SCRIPT = 'service-worker.js';

/**
 * The service worker, which is registered when this is first injected. Import it only from code that
 * loads lazily: Angular's client for the worker is no part of the first screen's download.
 */
@Injectable({ providedIn: 'root' })
export class InstalledWorker {
  /** Browsers offer one only over https or on localhost, and a development build has none. */
  readonly isSupported = !isDevMode() && 'serviceWorker' in navigator;
  /** Angular registers the worker only as an app starts, so this gives no more than its services. */
  private readonly services = createEnvironmentInjector(
    [provideServiceWorker(SCRIPT, { enabled: this.isSupported })],
    inject(EnvironmentInjector),
  );
  /** It never answers in a tab that was loaded past the worker, as by Shift and Reload. */
  readonly updates = this.services.get(SwUpdate);

  constructor() {
    void this.registration();
  }

  /** Once the worker is active, in any tab. `null` if there can be none, or it could not be fetched. */
  async registration(): Promise<ServiceWorkerRegistration | null> {
    if (!this.isSupported) return null;
    try {
      await navigator.serviceWorker.register(SCRIPT, { updateViaCache: 'none' });
      return await navigator.serviceWorker.ready;
    } catch {
      return null;
    }
  }
}
