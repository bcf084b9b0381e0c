import type { Injector } from '@angular/core';
import { fillBrowserCache } from './fill-browser-cache';
import { Updates } from './updates';

/** Stores the app on this device as far as the browser allows, and keeps it up to date. */
export function keepInstalled(injector: Injector): void {
  if ('serviceWorker' in navigator) injector.get(Updates);
  else fillBrowserCache();
}
