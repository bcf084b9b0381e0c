import { isDevMode, type Injector } from '@angular/core';
import { fillBrowserCache } from './fill-browser-cache';

/** Stores the app on this device as far as the browser allows, and keeps it up to date. */
export async function keepInstalled(injector: Injector): Promise<void> {
  if (isDevMode()) return;
  if ('serviceWorker' in navigator) injector.get((await import('./updates')).Updates);
  else fillBrowserCache();
}
