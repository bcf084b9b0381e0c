import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Invitation } from '@battleship/match-client';
import { RichTag, RichText } from '@battleship/ui';
import { sharedScreenText } from '@battleship/words';
import { QrCode } from '../../invite/qr-code';

/** The QR code, the address and the code, as large as `--qr` and the font size say. */
@Component({
  selector: 'bs-way-in',
  imports: [QrCode, RichTag, RichText],
  template: `
    <bs-qr-code data-testid="qr-code" [text]="of().link" />
    <p class="quiet" [bsRich]="t.rich('scan', { place: of().place })">
      <br *bsTag="'break'" />
      <bdi *bsTag="'bdi'; let place">{{ place }}</bdi>
    </p>
    <strong data-testid="tournament-code">{{ of().code }}</strong>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      justify-items: center;
      gap: 0.4em;
      width: 100%;
      container-type: inline-size;
      text-align: center;
      overflow-wrap: anywhere;
    }
    bs-qr-code {
      width: min(var(--qr), 100%);
    }
    bdi {
      color: var(--text);
      font-size: 1.2em;
      font-weight: 650;
    }
    strong {
      margin-right: -0.1em;
      color: var(--accent-text);
      font-size: min(4em, 15cqw);
      letter-spacing: 0.1em;
      line-height: 1.1;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WayIn {
  readonly of = input.required<Invitation>();
  protected readonly t = sharedScreenText;
}
