import { Injectable, signal } from '@angular/core';

/** The match that this tab's page shows to its captain, whatever the page's address. */
@Injectable({ providedIn: 'root' })
export class MatchOnPage {
  readonly id = signal<string | null>(null);
}
