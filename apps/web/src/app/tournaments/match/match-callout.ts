import { ChangeDetectionStrategy, Component, effect, inject } from '@angular/core';
import { tournamentCallText } from '@battleship/words/tournament-match';
import { TabCall } from '../../show-in-tab';
import { Summons } from './summons';

/** A tournament match that waits for a player who is busy elsewhere, in the strip at the top of the window. */
@Component({
  selector: 'bs-match-callout',
  template: `
    @let call = summons.offered();
    @if (call) {
      <aside class="top-strip found" data-testid="match-callout" [attr.aria-label]="t('label')">
        <p>
          <strong class="words">{{ t('waits') }}</strong>
          <bdi class="words quiet">{{ call.name }}</bdi>
        </p>
        <button type="button" class="button primary" (click)="summons.go(call.matchId)">
          {{ t('go') }}
        </button>
      </aside>
    }
    <p class="visually-hidden" aria-live="assertive">{{ call ? t('ready') : '' }}</p>
  `,
  styleUrl: '../../quick/search-callout.css',
  styles: `
    aside {
      z-index: 16;
      gap: 12px;
      padding: 0 10px;
    }
    aside p {
      display: grid;
      line-height: 1.2;
    }
    bdi {
      font-size: 0.8rem;
      text-align: left;
    }
    .button {
      flex: none;
      border-radius: var(--radius);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchCallout {
  protected readonly t = tournamentCallText;
  protected readonly summons = inject(Summons);

  constructor() {
    const { urgentWords } = inject(TabCall);
    effect(() => urgentWords.set(this.summons.isUnanswered() ? tournamentCallText('ready') : ''));
  }
}
