import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { Icon } from '@battleship/ui';
import { WifiOff } from '@battleship/ui/icons';
import { matchText } from '@battleship/words';
import { MatchSession } from './match-session';

/** Says that the connection is lost, or what has just gone wrong. It floats, so it moves nothing. */
@Component({
  selector: 'bs-connection-banner',
  imports: [Icon],
  template: `
    @if (session.link() === 'reconnecting') {
      <p><bs-icon [of]="offline" />{{ t('reconnecting') }}<ng-content /></p>
    } @else if (problem()) {
      <p>{{ problem() }}</p>
    }
  `,
  styles: `
    :host {
      position: absolute;
      z-index: 5;
      inset: 6px 8px auto;
      display: grid;
      justify-content: center;
      pointer-events: none;
    }
    p {
      display: flex;
      align-items: center;
      gap: 0.5em;
      padding: 0.5em 1em;
      border: max(1px, 0.06em) solid var(--danger);
      border-radius: 1.25em;
      background: var(--surface-raised);
      box-shadow: var(--shadow);
      font-weight: 550;
    }
    /* On two lines it would hide more of the page. */
    @media (max-width: 439px), (max-height: 540px) {
      p {
        font-size: 0.85em;
      }
    }
  `,
  host: { role: 'status', 'data-testid': 'connection' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ConnectionBanner {
  readonly problem = input('');
  protected readonly t = matchText;
  protected readonly session = inject(MatchSession);
  protected readonly offline = WifiOff;
}
