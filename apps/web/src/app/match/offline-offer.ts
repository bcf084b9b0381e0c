import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  effect,
  inject,
  Injector,
  untracked,
} from '@angular/core';
import { Router } from '@angular/router';
import { isSlow, TIMEOUTS_TO_FORFEIT, worded, type Match, type Viewer } from '@battleship/engine';
import { deviceStorageText, offlineOfferText as t } from '@battleship/words';
import { Dialogs } from '../dialogs/dialogs';
import { requestFor } from '../new-game/game-choice';
import { NextGame } from '../play/next-game';
import { Settings } from '../settings/settings';
import { MatchSession } from './match-session';

/** What the server does with a match while this viewer is away from it. */
function meanwhile(match: Match, viewer: Viewer | undefined): string {
  if (match.version === 0 || viewer === undefined) return t('meanwhile.unknown');
  if (viewer === 'onlooker' || match.outcome) return t('meanwhile.nothing');
  const { clockSeconds } = match.rules;
  if (match.captains.some(({ ai }) => ai))
    return t(clockSeconds === null ? 'meanwhile.waits' : 'meanwhile.clockStops');
  if (match.phase === 'lobby') return t('meanwhile.nothing');
  if (isSlow(match.rules)) return t('meanwhile.deadline');
  return clockSeconds === null
    ? t('meanwhile.rivalWaits')
    : t('meanwhile.clockRuns', { limit: TIMEOUTS_TO_FORFEIT });
}

/** Offers a match on this device, in the banner of a server's match that has lost its connection. */
@Component({
  selector: 'bs-offline-offer',
  template: `<button type="button" class="button" (click)="offer()">{{ t('offer') }}</button>`,
  styles: `
    :host {
      flex: none;
      margin: -0.5em -0.75em -0.5em 0;
      pointer-events: auto;
    }
    button {
      padding-inline: 0.8em;
      border-radius: 1.25em;
      font-size: inherit;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OfflineOffer {
  private readonly session = inject(MatchSession);
  private readonly dialogs = inject(Dialogs);
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);
  private readonly next = inject(NextGame);
  private readonly settings = inject(Settings).current;
  private readonly page = inject(DestroyRef);
  private isAsking = false;
  protected readonly t = t;

  constructor() {
    effect(() => {
      if (this.session.link() === 'connected' && this.isAsking)
        untracked(() => this.dialogs.withdrawQuestion());
    });
  }

  protected async offer(): Promise<void> {
    const { match } = this.session.live();
    const viewer = this.session.viewer();
    this.isAsking = true;
    const isWanted = await this.dialogs.confirm(() => ({
      title: t('title'),
      consequence: [
        meanwhile(match, viewer),
        match.turn && match.turn.seat === viewer && t('unsent'),
        t('unrated'),
      ]
        .filter(Boolean)
        .join(' '),
      action: t('action'),
      keep: t('keep'),
    }));
    this.isAsking = false;
    if (isWanted) await this.start();
  }

  private async start(): Promise<void> {
    const request = requestFor(this.next.choice(), this.settings().gridSize, 'ai');
    const device = await import('../device/routes').catch(() => undefined);
    const opened =
      (await device?.openOnDevice(this.injector, request)) ??
      worded('not-loaded', deviceStorageText('notLoaded'));
    if (this.page.destroyed) return;
    if (opened.ok) await this.router.navigateByUrl(opened.value);
    else if (
      await this.dialogs.confirm(() => ({
        title: t('failed'),
        consequence: opened.message,
        action: t('tryAgain'),
        keep: t('keep'),
      }))
    )
      await this.start();
  }
}
