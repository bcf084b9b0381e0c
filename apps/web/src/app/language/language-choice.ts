import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { siteName } from '@battleship/ui/first-screen';
import { currentLanguage } from '@battleship/words';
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
  /** The stored choice as this tab last knew it. Any other comes from another tab. */
  private followed = this.stored();

  /** A language's code, or `null` for the browser's. While one is being downloaded, it is that one. */
  readonly choice = computed(() => (this.awaited() ?? { choice: this.stored() }).choice);
  readonly hasFailed = this.failed.asReadonly();

  constructor() {
    const { isOffline } = inject(Reachability);
    effect(() => {
      const choice = this.stored();
      if (choice !== this.followed) untracked(() => void this.switchTo(choice));
      this.followed = choice;
    });
    const catchUp = (): void => {
      if (!this.awaited()) void this.switchTo(this.stored());
    };
    addEventListener('languagechange', catchUp);
    effect(() => {
      if (!isOffline()) untracked(catchUp);
    });

    let plainTitle = document.title;
    effect(() => {
      document.documentElement.lang = currentLanguage().code;
      // Any other title is a page's own, and `showInTab` renews it.
      if (document.title === plainTitle) document.title = siteName();
      plainTitle = siteName();
    });
  }

  /** The choice is kept only once its language is here. */
  async choose(language: string | null): Promise<void> {
    if (!(await this.switchTo(language))) return;
    this.followed = language;
    this.settings.change({ language });
  }

  /** Says whether it did, which it does not if the download fails or another switch has begun since. */
  private async switchTo(choice: string | null): Promise<boolean> {
    const offer = offerFor(choice);
    const request = offer === shownOffer() ? null : { choice };
    this.awaited.set(request);
    this.failed.set(false);
    if (!request) return true;
    const catalogue = await wholeOf(offer).catch(() => undefined);
    if (this.awaited() !== request) return false;
    this.awaited.set(null);
    this.failed.set(!catalogue);
    if (catalogue) showWhole(offer, catalogue);
    return catalogue !== undefined;
  }
}
