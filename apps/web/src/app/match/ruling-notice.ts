import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { recentRuling, rulingInWords } from '@battleship/match-client';
import { matchText } from '@battleship/words';
import { MatchSession } from './match-session';

/** Says what staff have done. It stays for several turns, so it has a line of its own and covers nothing. */
@Component({
  selector: 'bs-ruling-notice',
  template: `
    @if (ruling(); as told) {
      <p>
        {{ inWords(told) }}
        <button type="button" class="link" (click)="dismissed.set(told.version)">
          {{ t('dismissRuling') }}
        </button>
      </p>
    }
  `,
  styles: `
    :host {
      display: grid;
      justify-content: center;
    }
    p {
      display: flex;
      align-items: center;
      gap: 6px;
      min-height: 32px;
      margin: 0 8px 4px;
      padding: 0 6px 0 12px;
      border: 1px solid var(--accent-line);
      border-radius: 16px;
      background: var(--surface-raised);
      font-size: 0.85rem;
      font-weight: 550;
      line-height: 1;
    }
    button {
      flex: none;
      min-width: 32px;
    }
  `,
  host: { role: 'status', 'data-testid': 'ruling', '[class.shown]': 'ruling()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulingNotice {
  private readonly session = inject(MatchSession);
  protected readonly t = matchText;
  protected readonly inWords = rulingInWords;
  protected readonly dismissed = signal(0);
  protected readonly ruling = computed(() => {
    const ruling = recentRuling(this.session.shown());
    return this.session.failure() || ruling?.version === this.dismissed() ? null : ruling;
  });
}
