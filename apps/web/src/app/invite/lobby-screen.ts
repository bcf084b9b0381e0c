import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { Match } from '@battleship/engine';
import { CopyField, Face, FocusOnArrival, Icon, RichTag, RichText } from '@battleship/ui';
import { Bell, Share2 } from '@battleship/ui/icons';
import { inviteText } from '@battleship/words';
import { Account } from '../account/account';
import { MatchSession } from '../match/match-session';
import { PushInvitation } from '../push/push-invitation';
import { TurnAlerts } from '../settings/turn-alerts';
import { hasShareSheet } from '../share/share-sheet';
import { sharedLink } from '../share/shared-link';
import { QrCode } from './qr-code';
import { RulesSummary } from './rules-summary';

/** Where a host waits for their friend, with three ways to call them. */
@Component({
  selector: 'bs-lobby-screen',
  imports: [
    CopyField,
    Face,
    FocusOnArrival,
    Icon,
    PushInvitation,
    QrCode,
    RichTag,
    RichText,
    RulesSummary,
  ],
  template: `
    @if (session.invitation(); as invitation) {
      <section class="panel">
        <div class="ways">
          <h2 tabindex="-1" bsFocusOnArrival>
            <bs-face [of]="{ player: account.player() }" />{{ t('inviteFriend') }}
          </h2>
          <p class="quiet">
            {{ t('howToInvite') }}
          </p>
          <bs-copy-field [label]="t('invitationLink')" [text]="sharedLink(invitation.link)" />
          <p [bsRich]="t.rich('typeCodeAt', { place: invitation.place, code: invitation.code })">
            <strong *bsTag="'big'; let text" class="code" translate="no" data-testid="room-code">{{
              text
            }}</strong>
          </p>
        </div>
        <bs-qr-code data-testid="qr-code" [text]="invitation.link" />
        <bs-rules-summary [of]="match()" />
        <div class="more">
          @if (canShare) {
            <button type="button" class="button" (click)="share(sharedLink(invitation.link))">
              <bs-icon [of]="icons.Share2" />{{ t('share') }}
            </button>
          }
          @if (alerts.state() === 'off' && !match().isSlow) {
            <button type="button" class="button" (click)="alerts.turnOn()">
              <bs-icon [of]="icons.Bell" />{{ t('notifyMe') }}
            </button>
          }
        </div>
      </section>
    }
    <p class="quiet" role="status">
      {{ t(match().isSlow ? 'waitingForDays' : 'waitingForFriend') }}
    </p>
    @if (match().isSlow) {
      <bs-push-invitation />
    }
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
      display: flex;
      align-items: center;
      gap: 0.4em;
      font-size: clamp(1.4rem, 6vw, 1.75rem);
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

  protected readonly t = inviteText;
  protected readonly sharedLink = sharedLink;
  protected readonly account = inject(Account);
  protected readonly session = inject(MatchSession);
  protected readonly alerts = inject(TurnAlerts);
  protected readonly icons = { Bell, Share2 };
  protected readonly canShare = hasShareSheet();

  protected share(url: string): void {
    // It rejects when the player closes the sheet without sharing.
    navigator.share({ title: inviteText('playBattleshipWithMe'), url }).catch(() => undefined);
  }
}
