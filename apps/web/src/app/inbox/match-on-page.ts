import { Injectable, signal } from '@angular/core';

/** The match that this tab's page shows to its captain, whatever the page's address. */
@Injectable({ providedIn: 'root' })
export class MatchOnPage {
  readonly id = signal<string | null>(null);
  /** Its clock, if that is where a toast would cover it. The toast then shows it too. */
  readonly clockInBar = signal<{ readonly text: string; readonly isUrgent: boolean } | null>(null);
}
