import { inject, Injectable, Injector } from '@angular/core';
import { NavigationEnd, Router } from '@angular/router';
import { pagePath } from '@battleship/client/base';
import * as z from 'zod/mini';
import { Search } from '../quick/search';
import { Remembered } from '../remembered';
import { OwnTournaments } from '../tournaments/own-tournaments';

/** Pages that only show what is stored elsewhere. Any other, a new one included, is left in peace. */
const RESTING_PATH =
  /^\/(play|daily|solitaire|local|tournaments|watch|people|leaderboards|inbox|players\/[^/]+)?$/;
const BUSY_SELECTOR = '[role="dialog"], [role="alertdialog"], [aria-busy="true"]';
const FIELD_SELECTOR = 'textarea, input:not([type="radio"], [type="checkbox"], [type="range"])';
/** If a reload does not help, as while servers of two releases take turns, the next waits this long. */
const BETWEEN_RELOADS_MS = 5 * 60_000;

const lastReload = new Remembered('sessionStorage', 'battleship.reloaded', z.number());

/** Reloads the tab at a moment when that takes nothing from the player. */
@Injectable({ providedIn: 'root' })
export class SafeReload {
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);
  private readonly tournaments = inject(OwnTournaments);
  private isDue = false;

  constructor() {
    let shownPath = pagePath();
    this.router.events.subscribe((event) => {
      // A change of the query alone is somebody still at work on the same page.
      if (!(event instanceof NavigationEnd) || pagePath() === shownPath) return;
      shownPath = pagePath();
      this.reloadIfSafe();
    });
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.reloadIfSafe();
    });
  }

  /** On arriving at a resting page, or on one while the tab is out of sight. */
  whenUnnoticed(): void {
    this.isDue = true;
    if (document.hidden) this.reloadIfSafe();
  }

  /** The same, but also at once on a resting page that is being looked at. */
  soon(): void {
    this.isDue = true;
    this.reloadIfSafe();
  }

  private reloadIfSafe(): void {
    if (!this.isDue || !this.isAtRest()) return;
    if (Math.abs(Date.now() - (lastReload.read() ?? 0)) < BETWEEN_RELOADS_MS) return;
    lastReload.write(Date.now());
    location.reload();
  }

  private isAtRest(): boolean {
    const fields = Array.from(document.querySelectorAll<HTMLInputElement>(FIELD_SELECTOR));
    return (
      RESTING_PATH.test(pagePath()) &&
      !document.querySelector(BUSY_SELECTOR) &&
      fields.every(({ value }) => value === '') &&
      this.injector.get(Search).state() === null &&
      // A reload could swallow the call to a match, and leaves the tab silent until the next tap.
      !this.tournaments.isOnCall()
    );
  }
}
