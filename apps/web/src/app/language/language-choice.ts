import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { appText, currentLanguage } from '@battleship/words';
import { Reachability } from '../network/reachability';
import { Settings } from '../settings/settings';
import { wholeOf } from './download';
import { offerFor } from './offered';
import { shownOffer, showWhole } from './shown';

/** Keeps the page in the language that was chosen in any tab, or else in the browser's. */
@Injectable({ providedIn: 'root' })
export class LanguageChoice {
  private readonly settings = inject(Settings);
  private readonly stored = computed(() => this.settings.current().language);
  private readonly awaited = signal<{ readonly choice: string | null } | null>(null);
  private readonly failed = signal(false);

  /** A language's code, or `null` for the browser's. While one is being downloaded, it is that one. */
  readonly choice = computed(() => (this.awaited() ?? { choice: this.stored() }).choice);
  readonly hasFailed = this.failed.asReadonly();

  constructor() {
    const { isOffline } = inject(Reachability);
    effect(() => {
      const choice = this.stored();
      untracked(() => void this.choose(choice));
    });
    const catchUp = (): void => {
      if (!this.awaited()) void this.choose(this.stored());
    };
    addEventListener('languagechange', catchUp);
    effect(() => {
      if (!isOffline()) untracked(catchUp);
    });

    let plainTitle = document.title;
    effect(() => {
      document.documentElement.lang = currentLanguage().code;
      // Any other title is a page's own, and `showInTab` renews it.
      if (document.title === plainTitle) document.title = appText('battleship');
      plainTitle = appText('battleship');
    });
  }

  /** The choice is kept only once its language is here, and only if no other has been made since. */
  async choose(choice: string | null): Promise<void> {
    const offer = offerFor(choice);
    const request = offer === shownOffer() ? null : { choice };
    this.awaited.set(request);
    this.failed.set(false);
    if (request) {
      const catalogue = await wholeOf(offer).catch(() => undefined);
      if (this.awaited() !== request) return;
      this.awaited.set(null);
      this.failed.set(!catalogue);
      if (!catalogue) return;
      this.keep(choice);
      showWhole(offer, catalogue);
    } else this.keep(choice);
  }

  private keep(language: string | null): void {
    if (language !== this.stored()) this.settings.change({ language });
  }
}
