import { provideBrowserGlobalErrorListeners } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { provideRouter, withComponentInputBinding, withRouterConfig } from '@angular/router';
import { ignoreSecondTaps, keepFocus } from '@battleship/ui/first-screen';
import { App } from './app/app';
import { ROUTES } from './app/routes';

keepFocus();
ignoreSecondTaps();
bootstrapApplication(App, {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideRouter(
      ROUTES,
      withComponentInputBinding(),
      withRouterConfig({ resolveNavigationPromiseOnError: true }),
    ),
  ],
}).catch((error: unknown) => console.error(error));
