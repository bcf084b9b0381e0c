import { Injectable, signal } from '@angular/core';
import { shownOffer } from '../language/shown';
import { forgetAllBut, isLanguageFile, storeLanguage } from '../language/stored-language';
import { fetchAhead } from './release-files';

const isStored = async (path: string): Promise<boolean> =>
  (await caches.match(path, { ignoreVary: true }).catch(() => undefined)) !== undefined;

/** The service worker's copy of the app, from which it opens with no network. */
@Injectable({ providedIn: 'root' })
export class StoredCopy {
  /** It stays `unknown` until the server has said which files there are. */
  readonly state = signal<'unknown' | 'partial' | 'whole'>('unknown');

  /**
   * The worker stores each file that passes through it. Left alone it would wait for the page to fall
   * quiet, and would not take up a download that has broken off.
   */
  async complete(files: readonly string[]): Promise<void> {
    const language = shownOffer();
    if (!(await storeLanguage(language))) {
      this.state.set('partial');
      return;
    }
    if (language === shownOffer()) await forgetAllBut(language);
    if (this.state() === 'whole') return;
    for (const path of files.filter((file) => !isLanguageFile(file))) {
      if (await isStored(path)) continue;
      this.state.update((state) => (state === 'unknown' ? 'partial' : state));
      const isFetched = navigator.serviceWorker.controller !== null && (await fetchAhead(path));
      if (!isFetched || !(await isStored(path))) return;
    }
    this.state.set('whole');
  }
}
