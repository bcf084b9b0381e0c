import type { Injector } from '@angular/core';
import { InstalledWorker } from './installed-worker';

/** Stores the app on this device, and keeps it up to date. */
export function keepInstalled(injector: Injector): void {
  injector.get(InstalledWorker);
}
