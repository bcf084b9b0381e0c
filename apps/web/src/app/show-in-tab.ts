import { DestroyRef, effect, inject } from '@angular/core';
import { Title } from '@angular/platform-browser';

const NAME = 'Battleship';

/** Keeps these words, if there are any, in the tab's title until the caller is destroyed. */
export function showInTab(words: () => string): void {
  const title = inject(Title);
  effect(() => title.setTitle(words() ? `${words()} · ${NAME}` : NAME));
  inject(DestroyRef).onDestroy(() => title.setTitle(NAME));
}
