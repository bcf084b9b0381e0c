import {
  isDevMode,
  provideBrowserGlobalErrorListeners,
  provideEnvironmentInitializer,
} from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { provideRouter, withComponentInputBinding, withRouterConfig } from '@angular/router';
import { ignoreSecondTaps, keepFocus, surviveTranslators } from '@battleship/ui/first-screen';
import { App } from './app/app';
import { startInLanguage, withWords } from './app/language/shown';
import { ROUTES } from './app/routes';
import { showLastLook } from './app/site/last-look';

showLastLook();
keepFocus();
ignoreSecondTaps();
startInLanguage()
  .then(() =>
    bootstrapApplication(App, {
      providers: [
        provideBrowserGlobalErrorListeners(),
        provideEnvironmentInitializer(surviveTranslators),
        provideRouter(
          ROUTES,
          withComponentInputBinding(),
          withRouterConfig({ resolveNavigationPromiseOnError: true }),
        ),
      ],
    }),
  )
  .then(async (app) => {
    if (isDevMode()) return;
    await app.whenStable();
    // Without it the app works as it is, and the next visit tries again.
    await withWords(import('./app/network/keep-installed'))
      .then(({ keepInstalled }) => keepInstalled(app.injector))
      .catch(() => undefined);
  })
  .catch((error: unknown) => console.error(error));
