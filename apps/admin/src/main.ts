import { APP_BASE_HREF, LocationStrategy } from '@angular/common';
import { APP_ID, inject, provideEnvironmentInitializer } from '@angular/core';
import { createApplication } from '@angular/platform-browser';
import { provideRouter, TitleStrategy, withComponentInputBinding } from '@angular/router';
import { pagePath, siteAddress, underBase } from '@battleship/client/base';
import { tidyAddress } from '@battleship/contracts/plain';
import { ignoreSecondTaps, keepFocus, surviveTranslators } from '@battleship/ui';
import { currentLanguage, takeLanguageFrom } from '@battleship/words';
import { AdminSite, AdminTitles } from './app/admin-site';
import { OwnAddresses } from './app/own-addresses';
import { ROUTES } from './app/routes';
import { Shell } from './app/shell';

// Admin is in English, with the browser's own dates and numbers.
const readerLocale = new Intl.DateTimeFormat().resolvedOptions().locale;
const english = { ...currentLanguage(), readerLocale };
takeLanguageFrom(() => english);

/** All that a host needs to know: it draws in an element, under a path, until it is told to stop. */
export async function mount(element: HTMLElement, base = '/admin'): Promise<() => void> {
  const app = await createApplication({
    providers: [
      { provide: APP_ID, useValue: 'admin' },
      { provide: APP_BASE_HREF, useValue: underBase(base) },
      { provide: LocationStrategy, useClass: OwnAddresses },
      { provide: TitleStrategy, useClass: AdminTitles },
      provideEnvironmentInitializer(surviveTranslators),
      provideEnvironmentInitializer(() => inject(AdminSite)),
      provideRouter(ROUTES, withComponentInputBinding()),
    ],
  });
  const root = Object.assign(document.createElement('bs-admin'), { lang: english.code });
  app.bootstrap(Shell, element.appendChild(root));
  return () => app.destroy();
}

const alone = document.getElementById('admin-alone');
if (alone) {
  const wants = (query: string): boolean => matchMedia(query).matches;
  const byLight = wants('(prefers-color-scheme: light)') ? 'chart' : 'night';
  document.documentElement.dataset.theme = wants('(prefers-contrast: more)') ? 'contrast' : byLight;
  const address = pagePath() + location.search + location.hash;
  history.replaceState(history.state, '', siteAddress() + tidyAddress(address));
  keepFocus();
  ignoreSecondTaps();
  void mount(alone, '/console');
}
