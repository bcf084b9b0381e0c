import { Injectable, signal } from '@angular/core';

/** The match that this tab's page shows to its captain, whatever the page's address. */
@Injectable({ providedIn: 'root' })
export class MatchOnPage {
  readonly id = signal<string | null>(null);
  /**
   * How far it has come for this captain: `landing` once it has ended and its last shots are still being
   * shown. `null` for an onlooker, and for a match that nobody loses by leaving its page.
   */
  readonly progress = signal<'opening' | 'playing' | 'landing' | 'over' | null>(null);
  /** Its clock, if that is where a toast would cover it. The toast then shows it too. */
  readonly clockInBar = signal<{ readonly text: string; readonly isUrgent: boolean } | null>(null);
}
