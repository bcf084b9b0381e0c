import { DestroyRef, effect, inject } from '@angular/core';
import { Title } from '@angular/platform-browser';
import { appText } from '@battleship/words/app';

/** Keeps these words, if there are any, in the tab's title until the caller is destroyed. */
export function showInTab(words: () => string): void {
  const title = inject(Title);
  effect(() =>
    title.setTitle(words() ? appText('tab', { words: words() }) : appText('battleship')),
  );
  inject(DestroyRef).onDestroy(() => title.setTitle(appText('battleship')));
}
