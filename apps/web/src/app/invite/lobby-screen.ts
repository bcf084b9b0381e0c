import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { Match } from '@battleship/engine';
import { CopyField, FocusOnArrival, Icon } from '@battleship/ui';
import { Bell, Share2 } from '@battleship/ui/icons';
import { MatchSession } from '../match/match-session';
import { TurnAlerts } from '../settings/turn-alerts';
import { QrCode } from './qr-code';
import { RulesSummary } from './rules-summary';

/** Where a host waits for their friend, with three ways to call them. */
@Component({
  selector: 'bs-lobby-screen',
  imports: [CopyField, FocusOnArrival, Icon, QrCode, RulesSummary],
  template: `
    @if (session.invitation(); as invitation) {
      <section class="panel">
        <div class="ways">
          <h2 tabindex="-1" bsFocusOnArrival>Invite a friend</h2>
          <p class="quiet">
            Send the link, or show the QR code. The first to accept takes the seat, and needs no
            account.
          </p>
          <bs-copy-field label="Invitation link" [text]="invitation.link" />
          <p>
            Or they can type this code at <bdi>{{ invitation.place }}</bdi>
            <strong class="code" data-testid="room-code">{{ invitation.code }}</strong>
          </p>
        </div>
        <bs-qr-code data-testid="qr-code" [text]="invitation.link" />
        <bs-rules-summary [of]="match()" />
        <div class="more">
          @if (canShare) {
            <button type="button" class="button" (click)="share(invitation.link)">
              <bs-icon [of]="icons.Share2" />Share
            </button>
          }
          @if (alerts.state() === 'off') {
            <button type="button" class="button" (click)="alerts.toggle()">
              <bs-icon [of]="icons.Bell" />Notify me
            </button>
          }
        </div>
      </section>
    }
    <p class="quiet" role="status">
      Waiting for your friend. You can leave this page: the match keeps its place on Home.
    </p>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 48rem);
      place-content: safe center;
      gap: 14px;
      padding: 8px 14px 20px;
    }
    :host > p {
      text-align: center;
    }
    .panel {
      grid-template-columns: minmax(0, 1fr) 14rem;
      gap: 16px 28px;
    }
    .ways {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 12px;
    }
    h2 {
      font-size: 1.75rem;
    }
    .code {
      display: block;
      color: var(--accent-text);
      font-size: 2rem;
      letter-spacing: 0.18em;
      user-select: all;
    }
    .more {
      display: grid;
      align-content: end;
      gap: 8px;
    }
    @media (max-width: 640px) {
      .panel {
        grid-template-columns: minmax(0, 1fr);
      }
      bs-qr-code {
        justify-self: center;
        width: 12rem;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LobbyScreen {
  readonly match = input.required<Match>();

  protected readonly session = inject(MatchSession);
  protected readonly alerts = inject(TurnAlerts);
  protected readonly icons = { Bell, Share2 };
  protected readonly canShare = 'share' in navigator;

  protected share(url: string): void {
    // It rejects when the player closes the sheet without sharing.
    navigator.share({ title: 'Play Battleship with me', url }).catch(() => undefined);
  }
}
