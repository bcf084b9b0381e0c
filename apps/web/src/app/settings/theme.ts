import { effect, inject, signal, type Signal } from '@angular/core';
import { Meta } from '@angular/platform-browser';
import { Settings } from './settings';

function mediaMatches(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => matches.set(media.matches));
  return matches;
}

/** Keeps the page in the chosen theme, or in the one nearest to the system's. */
export function applyTheme(): void {
  const settings = inject(Settings);
  const meta = inject(Meta);
  const wantsContrast = mediaMatches('(prefers-contrast: more)');
  const wantsLight = mediaMatches('(prefers-color-scheme: light)');
  effect(() => {
    const { theme } = settings.current();
    const byLight = wantsLight() ? 'chart' : 'night';
    const system = wantsContrast() ? 'contrast' : byLight;
    const root = document.documentElement;
    root.dataset.theme = theme === 'system' ? system : theme;
    meta.updateTag({
      name: 'theme-color',
      content: getComputedStyle(root).getPropertyValue('--page'),
    });
  });
}
