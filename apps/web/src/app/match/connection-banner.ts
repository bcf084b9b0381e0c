import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { Icon } from '@battleship/ui';
import { WifiOff } from '@battleship/ui/icons';
import { MatchSession } from './match-session';
import { latestRuling } from './ruling-notice';

/** Says that the connection is lost, what has just gone wrong, or what staff have done. It floats, so it moves nothing. */
@Component({
  selector: 'bs-connection-banner',
  imports: [Icon],
  template: `
    @if (session.connection() === 'reconnecting') {
      <p><bs-icon [of]="offline" />Connection lost. Reconnecting…</p>
    } @else if (problem()) {
      <p>{{ problem() }}</p>
    } @else if (ruling(); as told) {
      <p class="ruling">
        {{ told.text }}
        <button type="button" class="link" (click)="dismissed.set(told.version)">OK</button>
      </p>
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
      gap: 8px;
      padding: 8px 16px;
      border: 1px solid var(--danger);
      border-radius: 20px;
      background: var(--surface-raised);
      box-shadow: var(--shadow);
      font-weight: 550;
    }
    .ruling {
      padding: 3px 12px;
      border-color: var(--accent-line);
      font-size: 0.875rem;
      line-height: 1.1;
    }
    button {
      flex: none;
      min-width: 28px;
      min-height: 28px;
      pointer-events: auto;
    }
  `,
  host: { role: 'status', 'data-testid': 'connection' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ConnectionBanner {
  readonly problem = input('');
  protected readonly session = inject(MatchSession);
  protected readonly offline = WifiOff;
  protected readonly dismissed = signal(0);
  protected readonly ruling = computed(() => {
    const ruling = latestRuling(this.session.shown());
    return this.session.refusal() || ruling?.version === this.dismissed() ? null : ruling;
  });
}
