import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Invitation } from '@battleship/match-client';
import { CopyField, Icon, RichTag, RichText } from '@battleship/ui';
import { Share2 } from '@battleship/ui/icons';
import { tournamentPageText } from '@battleship/words';
import { QrCode } from '../../invite/qr-code';
import { hasShareSheet } from '../../share/share-sheet';
import { sharedLink } from '../../share/shared-link';

/** The three ways into a tournament: its link, its QR code and its code. */
@Component({
  selector: 'bs-invite-panel',
  imports: [CopyField, Icon, QrCode, RichTag, RichText],
  template: `
    <details class="panel" [open]="isOpen()">
      <summary>{{ t(isOpen() ? 'invite' : 'inviteMore') }}</summary>
      <div>
        <bs-copy-field [label]="t('link')" [text]="sharedLink(of().link)" [primary]="false" />
        <bs-qr-code data-testid="qr-code" [text]="of().link" />
        <p [bsRich]="t.rich('typeCodeAt', { place: of().place, code: of().code })">
          <strong *bsTag="'big'; let text" translate="no" data-testid="room-code">{{
            text
          }}</strong>
        </p>
        @if (canShare) {
          <button type="button" class="button" (click)="share()">
            <bs-icon [of]="icon" />{{ t('share') }}
          </button>
        }
      </div>
    </details>
  `,
  styles: `
    details {
      container-type: inline-size;
      display: block;
      padding-block: 6px;
    }
    summary {
      padding: 8px 0;
      font-weight: 600;
      cursor: pointer;
    }
    div {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-items: start;
      gap: 12px;
      padding: 4px 0 12px;
      overflow-wrap: anywhere;
      text-align: center;
    }
    bs-qr-code {
      justify-self: center;
      width: 11rem;
    }
    @container (min-width: 30rem) {
      div {
        grid-template-columns: minmax(0, 1fr) auto;
        column-gap: 24px;
        text-align: left;
      }
      bs-qr-code {
        grid-area: 1 / 2 / 4;
      }
    }
    strong {
      display: block;
      color: var(--accent-text);
      font-size: 2rem;
      letter-spacing: 0.15em;
      user-select: all;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class InvitePanel {
  readonly of = input.required<Invitation>();
  readonly name = input.required<string>();
  readonly isOpen = input.required<boolean>();

  protected readonly t = tournamentPageText;
  protected readonly sharedLink = sharedLink;
  protected readonly icon = Share2;
  protected readonly canShare = hasShareSheet();

  protected share(): void {
    // It rejects when the player closes the sheet without sharing.
    navigator.share({ title: this.name(), url: sharedLink(this.of().link) }).catch(() => undefined);
  }
}
