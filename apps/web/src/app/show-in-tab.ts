import { DestroyRef, effect, inject, Injectable, signal } from '@angular/core';
import { Title } from '@angular/platform-browser';
import { siteName } from '@battleship/ui/first-screen';
import { appText } from '@battleship/words';

/** Words that call a player back to this tab, and take the place of the page's own in its title. */
@Injectable({ providedIn: 'root' })
export class TabCall {
  readonly words = signal('');
  /** These come before even those. */
  readonly urgentWords = signal('');
}

/** Keeps these words, if there are any, in the tab's title until the caller is destroyed. */
export function showInTab(own: () => string): void {
  const [title, call] = [inject(Title), inject(TabCall)];
  effect(() => {
    const words = call.urgentWords() || call.words() || own();
    title.setTitle(words ? appText('tab', { words, site: siteName() }) : siteName());
  });
  inject(DestroyRef).onDestroy(() => title.setTitle(siteName()));
}
